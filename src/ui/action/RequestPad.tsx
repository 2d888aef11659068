import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type DiceRequest, limitsOf, type Request } from '../../rules/core/dice';
import { numeral, range, readNumber } from '../../rules/core/numbers';
import { announcement } from '../app/notices';
import { Button } from '../parts/Button';
import { Keypad } from '../parts/Keypad';
import type { Dice } from './useDice';

/** More sums than this are tapped in as digits. */
const MOST_KEYS = 18;

interface PadProps<R extends Request = Request> {
  request: R;
  onAnswer: (value: number) => void;
}

export function RequestPad({ request, dice }: { request: Request; dice: Dice }): VNode {
  useLayoutEffect(() => {
    if (dice.taps > 0) announcement.set(request.label);
  }, []);
  const isDice = request.kind === 'dice';
  return (
    <section class="request">
      <div class="card-title">
        <h2>{request.label}</h2>
        <span class="note">{isDice ? whatToTap(request) : request.hint}</span>
      </div>
      {isDice && request.sides === 100 && request.count === 1 ? (
        <PercentilePad request={request} onAnswer={dice.answer} />
      ) : (
        <NumberPad request={request} onAnswer={dice.answer} />
      )}
      {isDice && (
        <Button look="primary" onClick={dice.rollForMe}>
          Roll for me
        </Button>
      )}
    </section>
  );
}

function whatToTap({ count, sides }: DiceRequest): string {
  return count === 1 ? `tap the d${sides} you rolled` : `tap the sum of your ${count}d${sides}`;
}

function NumberPad({ request, onAnswer }: PadProps): VNode {
  const { min, max } = limitsOf(request);
  const keys = request.kind === 'dice' ? range(min, max) : request.keys;
  const [wantsDigits, setWantsDigits] = useState(false);
  const usesDigits = wantsDigits || keys.length === 0 || keys.length > MOST_KEYS;
  if (usesDigits) return <DigitPad request={request} onAnswer={onAnswer} />;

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
          Other
        </button>
      )}
    </div>
  );
}

function DigitPad({ request, onAnswer }: PadProps): VNode {
  const [text, setText] = useState('');
  const { min, max } = limitsOf(request);
  const value = readNumber(text) ?? Number.NaN;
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
      <Keypad text={text} onText={setText} limits={{ min, max }}>
        <Button disabled={!(value >= min && value <= max)} onClick={() => onAnswer(value)}>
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
