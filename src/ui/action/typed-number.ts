// A die or a number that is typed, a key at a time.
import { limitsOf, type Request } from '../../rules/core/dice';

export interface Typed {
  text: string;
  /** Once no further digit could belong to it. */
  answer?: number;
}

/** A digit that no number in range starts with is left out. */
export function withDigit(request: Request, text: string, digit: string): Typed {
  const { min, max } = limitsOf(request);
  const sides = request.kind === 'dice' && request.count === 1 ? request.sides : undefined;
  if (sides === 10) return { text: '', answer: Number(digit) || 10 };
  const longer = text + digit;
  const value = Number(longer);
  if (sides === 100) return text ? { text: '', answer: value || 100 } : { text: longer };

  const mayGoOn = value !== 0 && value * 10 <= max;
  if (mayGoOn) return { text: longer };
  return value >= min && value <= max ? { text: '', answer: value } : { text };
}
