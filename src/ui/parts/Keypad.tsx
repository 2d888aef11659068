import type { ComponentChildren, VNode } from 'preact';
import type { NumberLimits } from '../../rules/core/numbers';
import { SignButton } from './Button';

const DIGITS = [...'1234567890'];
/** More than any field takes, so that a number is refused rather than cut short. */
const MAX_KEYS = 10;

interface Props {
  text: string;
  onText: (text: string) => void;
  limits: NumberLimits;
  /** The key that finishes. */
  children: ComponentChildren;
}

/** Digits to tap, so that a fight never needs the phone's keyboard. */
export function Keypad({ text, onText, limits, children }: Props): VNode {
  const flipped = text.startsWith('-') ? text.slice(1) : `-${text}`;
  const add = (key: string): void => onText((text + key).slice(0, MAX_KEYS));
  return (
    <div class="pad keypad">
      {DIGITS.map((digit) => (
        <button key={digit} type="button" class="key" data-repeats onClick={() => add(digit)}>
          {digit}
        </button>
      ))}
      {limits.decimals && limits.min >= 0 ? (
        <SignButton sign="." name="Decimal point" onClick={() => add('.')} />
      ) : (
        <SignButton
          sign="±"
          name="Change sign"
          disabled={limits.min >= 0}
          onClick={() => onText(flipped)}
        />
      )}
      <SignButton sign="⌫" name="Erase" repeats onClick={() => onText(text.slice(0, -1))} />
      {children}
    </div>
  );
}
