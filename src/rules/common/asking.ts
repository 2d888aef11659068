// Numbers that every family asks for in the same way.
import { type NumberRequest, type Roll, spoken } from '../core/dice';
import type { Form } from '../core/form';
import { range } from '../core/numbers';
import { THIS_FIGHT } from '../core/remembering';
import type { Limits } from '../core/schema';
import type { Named } from './target';

interface NumberField extends Limits {
  id: string;
  label: string;
}

export interface CalledNumber {
  given: number | undefined;
  ask(roll: Roll): number;
}

/** A sent attack brings its number; a spoken one is asked for on the pad. */
export function givenOrAsked(form: Form, id: string, request: NumberRequest): CalledNumber {
  const { label, min, max } = request;
  const given = form.optionalNumber({ id, label, min, max, place: 'given' });
  return { given, ask: (roll) => given ?? roll(request) };
}

/** A number of a target whose sheet is on another phone. Each name on a board keeps its own. */
export function learned(
  form: Form,
  who: Named | undefined,
  field: NumberField & { place?: 'chip' | 'more' },
): number | undefined {
  const id = `${field.id}-${who?.id ?? 'anyone'}`;
  return form.optionalNumber({ place: 'more', remember: THIS_FIGHT, ...field, id });
}

export function chooseMetres(form: Form, known?: number): number | undefined {
  const field = { id: 'metres', label: 'Metres', min: 0, max: 200_000, decimals: true };
  return form.optionalNumber({ ...field, initial: known, place: 'chip' });
}

/** The `caption` says what each number of points would buy. */
export function luckRequest(
  max: number,
  shown: Required<Pick<NumberRequest, 'hint' | 'caption'>> & Pick<NumberRequest, 'aside'>,
): NumberRequest {
  return { ...spoken('Spend Luck?', 0, max, range(0, max)), ...shown };
}
