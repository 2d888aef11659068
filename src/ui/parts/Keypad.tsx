import type { ComponentChildren, VNode } from 'preact';
import { SignButton } from './Button';

const DIGITS = [...'1234567890'];
const MAX_DIGITS = 6;

interface Props {
  text: string;
  onText: (text: string) => void;
  allowsMinus: boolean;
  /** The key that finishes. */
  children: ComponentChildren;
}

/** Digits to tap, so that a fight never needs the phone's keyboard. */
export function Keypad({ text, onText, allowsMinus, children }: Props): VNode {
  const flipped = text.startsWith('-') ? text.slice(1) : `-${text}`;
  return (
    <div class="pad keypad">
      {DIGITS.map((digit) => (
        <button
          key={digit}
          type="button"
          class="key"
          onClick={() => onText((text + digit).slice(0, MAX_DIGITS))}
        >
          {digit}
        </button>
      ))}
      <SignButton
        sign="±"
        name="Change sign"
        disabled={!allowsMinus}
        onClick={() => onText(flipped)}
      />
      <SignButton sign="⌫" name="Erase" onClick={() => onText(text.slice(0, -1))} />
      {children}
    </div>
  );
}
