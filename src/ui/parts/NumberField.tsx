import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { clamp, numeral, readNumber } from '../../rules/core/numbers';
import { Button, SignButton } from './Button';
import { Keypad } from './Keypad';

interface Props {
  label: string;
  value: number | undefined;
  min: number;
  max: number;
  decimals?: boolean | undefined;
  onChange: (value: number) => void;
  /** Makes it optional: called when it is left empty. */
  onClear?: (() => void) | undefined;
  /** Opens our keypad in place of the phone's keyboard. */
  keypad?: boolean | undefined;
  /** The label goes above, to fit a grid. */
  stacked?: boolean;
  /** The label is only read out, where it already stands beside the field. */
  unlabelled?: boolean;
}

/** A number to step or to type. What is not a number in range is never passed on. */
export function NumberField(props: Props): VNode {
  const { label, value, min, max, onChange, onClear } = props;
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [isTyping, setTyping] = useState(false);
  const [tapped, setTapped] = useState<string>();

  const enter = (text: string): void => {
    setTyped(text);
    const number = acceptable(text, props);
    if (number !== undefined) onChange(number);
    else if (text.trim() === '') onClear?.();
  };
  const step = (by: number): void => {
    setTyped(undefined);
    onChange(clamp(value === undefined ? 0 : value + by, min, max));
  };
  const isWrong =
    typed !== undefined &&
    acceptable(typed, props) === undefined &&
    !(onClear && typed.trim() === '');
  const isUnfinished = isTyping && /^\s*[-−+]?\s*$/.test(typed ?? '');
  const leave = (): void => {
    setTyping(false);
    if (!isWrong) setTyped(undefined);
  };

  return (
    <div class={`number ${props.stacked ? 'stacked' : ''}`}>
      <label for={id} class={props.unlabelled ? 'unseen' : ''}>
        {label}
      </label>
      <div class="stepper">
        <SignButton
          sign="−"
          name={`Lower ${label}`}
          disabled={value === min}
          onClick={() => step(-1)}
        />
        <input
          id={id}
          value={typed ?? (value === undefined ? '' : String(value))}
          inputMode={keyboardFor(props)}
          autocomplete="off"
          placeholder={onClear && '–'}
          aria-invalid={isWrong}
          onInput={(event) => enter(event.currentTarget.value)}
          onFocus={(event) => {
            setTyping(true);
            event.currentTarget.select();
          }}
          onClick={() => props.keypad && setTapped('')}
          onBlur={leave}
        />
        <SignButton
          sign="+"
          name={`Raise ${label}`}
          disabled={value === max}
          onClick={() => step(1)}
        />
      </div>
      {isWrong && !isUnfinished && (
        <p class="fault" role="alert">
          {label} takes {props.decimals ? 'a number' : 'a whole number'} from {numeral(min)} to{' '}
          {numeral(max)}.{value !== undefined && ` It stays ${numeral(value)}.`}
        </p>
      )}
      {tapped !== undefined && (
        <Keypad
          text={tapped}
          allowsMinus={min < 0}
          onText={(text) => {
            setTapped(text);
            enter(text);
          }}
        >
          <Button
            onClick={() => {
              setTapped(undefined);
              leave();
            }}
          >
            OK
          </Button>
        </Keypad>
      )}
    </div>
  );
}

function acceptable(text: string, { min, max, decimals }: Props): number | undefined {
  const number = readNumber(text);
  if (number === undefined || number < min || number > max) return undefined;
  return decimals || Number.isInteger(number) ? number : undefined;
}

/** An iPhone's number keys have no minus. */
function keyboardFor({ keypad, min, decimals }: Props): string {
  if (keypad) return 'none';
  if (min < 0) return 'text';
  return decimals ? 'decimal' : 'numeric';
}
