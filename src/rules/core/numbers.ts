export interface Rounding {
  name: string;
  round(value: number): number;
}

export const DOWN: Rounding = { name: 'rounded down', round: Math.floor };
export const UP: Rounding = { name: 'rounded up', round: Math.ceil };
/** Halves go up. */
export const NEAREST: Rounding = { name: 'to the nearest', round: Math.round };
export const UNROUNDED: Rounding = { name: '', round: (value) => value };

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Every whole number from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

/** A number as it is printed: a true minus sign, and two decimals at most. */
export function numeral(value: number): string {
  return String(Math.round(value * 100) / 100).replace('-', '−');
}

export function signed(value: number): string {
  return value > 0 ? `+${numeral(value)}` : numeral(value);
}

/** Whole percent. The nudge keeps an exact half from falling short through float error. */
export function percent(chance: number): string {
  return `${Math.round(chance * 100 + 1e-9)}%`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}

/** A number as people type it ("+2", " −3 ", "1,500"), or undefined if it is not one. */
export function readNumber(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/^[−–—-]\s*/, '-')
    .replace(/(?<=\d)[, ](?=\d{3}\b)/g, '');
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}
