import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type DiceRequest, limitsOf, type Request } from '../../rules/core/dice';
import { numeral, range, readNumber } from '../../rules/core/numbers';
import { announcement } from '../app/notices';
import { Button } from '../parts/Button';
import { Keypad } from '../parts/Keypad';
import { withDigit } from './typed-number';
import type { Dice } from './useDice';
import { usePadKeys } from './usePadKeys';

/** More sums than this are tapped in as digits. */
const MOST_KEYS = 18;

interface PadProps<R extends Request = Request> {
  request: R;
  onAnswer: (value: number) => void;
}

interface DigitProps extends PadProps {
  /** What has been tapped or typed so far. */
  text: string;
  onText: (text: string) => void;
}

export function RequestPad({ request, dice }: { request: Request; dice: Dice }): VNode {
  useLayoutEffect(() => {
    if (dice.taps > 0) announcement.set(request.label);
  }, []);
  const isDice = request.kind === 'dice';
  const pad = useRef<HTMLElement>(null);
  const [text, setText] = useState('');
  usePadKeys(pad, (key) => {
    if (/^\d$/.test(key)) {
      const typed = withDigit(request, text, key);
      if (typed.answer === undefined) setText(typed.text);
      else dice.answer(typed.answer);
    } else if (key === 'Backspace') setText(text.slice(0, -1));
    else if (key !== 'Enter') return false;
    else if (isAnswer(request, text)) dice.answer(Number(text));
    else if (isDice && text === '') dice.rollForMe();
    return true;
  });
  const hint = isDice ? whatToTap(request) : request.hint;
  return (
    <section class="request" ref={pad}>
      <div class="card-title">
        <h2>{request.label}</h2>
        <span class="note">{text ? `${text}…` : hint}</span>
      </div>
      {isDice && request.sides === 100 && request.count === 1 ? (
        <PercentilePad request={request} onAnswer={dice.answer} />
      ) : (
        <NumberPad request={request} onAnswer={dice.answer} text={text} onText={setText} />
      )}
      {isDice && (
        <Button look="primary" onClick={dice.rollForMe}>
          Roll for me
        </Button>
      )}
    </section>
  );
}

function isAnswer(request: Request, text: string): boolean {
  const { min, max } = limitsOf(request);
  const value = readNumber(text) ?? Number.NaN;
  return value >= min && value <= max;
}

function whatToTap({ count, sides }: DiceRequest): string {
  return count === 1 ? `tap the d${sides} you rolled` : `tap the sum of your ${count}d${sides}`;
}

function NumberPad(props: DigitProps): VNode {
  const { request, onAnswer } = props;
  const { min, max } = limitsOf(request);
  const keys = request.kind === 'dice' ? range(min, max) : request.keys;
  const [wantsDigits, setWantsDigits] = useState(false);
  const usesDigits = wantsDigits || keys.length === 0 || keys.length > MOST_KEYS;
  if (usesDigits) return <DigitPad {...props} />;

  const hasOthers = keys.length <= max - min;
  return (
    <div class="pad" data-keys={keys.length + Number(hasOthers)}>
      {keys.map((value) => {
        const fails = request.kind === 'dice' && request.fails?.(value);
        const name = request.kind === 'number' ? request.name?.(value) : undefined;
        const caption = request.caption?.(value);
        return (
          <button
            key={value}
            type="button"
            class={`key ${fails ? 'fails' : ''} ${name ? 'worded' : ''}`}
            onClick={() => onAnswer(value)}
          >
            {name ?? numeral(value)}
            {caption && <small> {caption}</small>}
          </button>
        );
      })}
      {hasOthers && (
        <button type="button" class="key worded" onClick={() => setWantsDigits(true)}>
          Other <small>number</small>
        </button>
      )}
    </div>
  );
}

function DigitPad({ request, onAnswer, text, onText }: DigitProps): VNode {
  const { min, max } = limitsOf(request);
  return (
    <>
      <p class="row">
        <output class="typed" aria-label="Entered">
          {text || '–'}
        </output>
        <span class="note">
          {numeral(min)} to {numeral(max)}
        </span>
      </p>
      <Keypad text={text} onText={onText} limits={{ min, max }}>
        <Button disabled={!isAnswer(request, text)} onClick={() => onAnswer(Number(text))}>
          Enter
        </Button>
      </Keypad>
    </>
  );
}

/** The tens die, then the ones. Two zeros are 100. */
function PercentilePad({ onAnswer }: PadProps<DiceRequest>): VNode {
  const [tens, setTens] = useState<number>();
  const tap = (digit: number): void =>
    tens === undefined ? setTens(digit) : onAnswer(tens * 10 + digit || 100);
  return (
    <>
      <p class="row">
        <span class="note">
          {tens === undefined ? 'The tens die' : `${tens}0, and the ones die`}
        </span>
        {tens !== undefined && (
          <Button look="chip" onClick={() => setTens(undefined)}>
            Not {tens}0
          </Button>
        )}
      </p>
      <div class="pad" key={tens}>
        {range(0, 9).map((digit) => (
          <button key={digit} type="button" class="key" onClick={() => tap(digit)}>
            {tens === undefined ? `${digit}0` : digit}
          </button>
        ))}
      </div>
    </>
  );
}

/** For an action that asks for no dice. */
export function Confirm({ label, onConfirm }: { label: string; onConfirm: () => void }): VNode {
  const pad = useRef<HTMLDivElement>(null);
  usePadKeys(pad, (key) => {
    if (key === 'Enter') onConfirm();
    return key === 'Enter';
  });
  return (
    <div class="buttons main" ref={pad}>
      <Button look="primary" onClick={onConfirm}>
        {label}
      </Button>
    </div>
  );
}
