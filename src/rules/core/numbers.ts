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

/** A sum of chances strays this far from the truth at most. */
const FLOAT_ERROR = 1e-12;

/** Whole percent, halves up. Only the impossible is 0%, and only the certain is 100%. */
export function percent(chance: number): string {
  const whole = Math.round((chance + FLOAT_ERROR) * 100);
  if (whole === 0 && chance > FLOAT_ERROR) return '<1%';
  if (whole === 100 && chance < 1 - FLOAT_ERROR) return '>99%';
  return `${whole}%`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}

/** Thousands set apart, as in "1,500" and "12 000". No such number starts with 0. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([, ]\d{3})+(?!\d)/;

/** A number as people type it ("+2", " −3 ", "1,500", "1,5"), or undefined if it is not one. */
export function readNumber(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/^[−–—-]\s*/, '-')
    .replace(GROUPED, (whole) => whole.replace(/[, ]/g, ''))
    .replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

export interface NumberLimits {
  min: number;
  max: number;
  decimals?: boolean | undefined;
  /** A penalty, which books print as −2 or as 2. */
  unsigned?: boolean | undefined;
}

/** The number that was typed, if it is one that the limits allow. */
export function readWithin(text: string, limits: NumberLimits): number | undefined {
  const typed = readNumber(text);
  if (typed === undefined) return undefined;
  const number = limits.unsigned ? Math.abs(typed) : typed;
  if (number < limits.min || number > limits.max) return undefined;
  // "2.000" is two to some, and two thousand to others.
  const isWhole = Number.isInteger(number) && !/\.\d{3}/.test(text);
  return limits.decimals || isWhole ? number : undefined;
}
