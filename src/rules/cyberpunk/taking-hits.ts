// What both damage systems ask of someone who is hit.
import { type NumberRequest, type Roll, spoken } from '../core/dice';
import type { Form } from '../core/form';
import { range } from '../core/numbers';

const MAX_HITS = 200;

export interface CalledNumber {
  given: number | undefined;
  ask(roll: Roll): number;
}

/** A sent attack brings its number; a spoken one is asked for on the pad. */
export function calledNumber(
  form: Form,
  field: { id: string; label: string; min: number; max: number },
  keys: number[],
): CalledNumber {
  const given = form.optionalNumber({ ...field, place: 'given' });
  return { given, ask: (roll) => given ?? roll(spoken(field.label, field.min, field.max, keys)) };
}

export function chooseHits(form: Form): number {
  const field = { id: 'hits', label: 'Hits', min: 1, max: MAX_HITS, initial: 1 };
  return form.number({ ...field, place: 'chip' });
}

/** The `caption` says what each number of points would buy. */
export function luckRequest(
  max: number,
  shown: Required<Pick<NumberRequest, 'hint' | 'caption' | 'aside'>>,
): NumberRequest {
  return { ...spoken('Spend Luck?', 0, max, range(0, max)), ...shown };
}
