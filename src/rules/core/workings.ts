import type { Rounding } from './numbers';

export interface Term {
  label: string;
  value: number;
}

export interface Line extends Term {
  /** `becomes` replaces the running value; `add` changes it. */
  effect: 'starts' | 'add' | 'becomes';
}

/** A value with the lines that made it, so the explanation cannot drift from the sum. */
export interface Working extends Term {
  lines: Line[];
}

export function term(label: string, value: number): Term {
  return { label, value };
}

export function minus({ label, value }: Term): Term {
  return { label, value: 0 - value };
}

export function sum(label: string, first: Term, ...rest: Term[]): Working {
  const lines: Line[] = [{ label: first.label, value: first.value, effect: 'starts' }];
  return plus({ label, value: first.value, lines }, ...rest);
}

/** Terms of 0 change nothing, so they get no line. */
export function plus(working: Working, ...terms: Term[]): Working {
  const lines = [...working.lines];
  let total = working.value;
  for (const { label, value } of terms) {
    if (value === 0) continue;
    lines.push({ label, value, effect: 'add' });
    total += value;
  }
  return { label: working.label, value: total, lines };
}

/** A step that is not an addition: a look-up, a root, a limit. */
export function becomes(working: Working, label: string, value: number): Working {
  const line: Line = { label, value, effect: 'becomes' };
  return { label: working.label, value, lines: [...working.lines, line] };
}

export function times(
  working: Working,
  reason: string,
  factor: number,
  rounding: Rounding,
): Working {
  if (factor === 1) return working;
  return rounded(working, `${reason} × ${factor}`, working.value * factor, rounding);
}

export function dividedBy(working: Working, divisor: number, rounding: Rounding): Working {
  return rounded(working, `÷ ${divisor}`, working.value / divisor, rounding);
}

export function rounded(
  working: Working,
  label: string,
  exact: number,
  rounding: Rounding,
): Working {
  // Adding 0 turns a negative zero into a plain one.
  const value = rounding.round(exact) + 0;
  return becomes(working, value === exact ? label : `${label}, ${rounding.name}`, value);
}

export function atLeast(working: Working, floor: number): Working {
  return working.value < floor ? becomes(working, `At least ${floor}`, floor) : working;
}

export function named(label: string, working: Working): Working {
  return { ...working, label };
}
