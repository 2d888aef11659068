// The d10 of an attack or skill roll.

import { d10, type Roll } from '../core/dice';
import type { Form } from '../core/form';
import { range } from '../core/numbers';
import type { Figure } from '../core/shapes';
import { named, plus, type Term, term, type Working } from '../core/workings';
import { LIMITS } from './sheet/sheet';

export interface Check {
  total: Working;
  /** A 1 fails, whatever the total. */
  fumbled: boolean;
  /** A natural 10. */
  isCritical?: boolean;
}

/** `toReach` only dims the faces that fall short. */
export function rollCheck(roll: Roll, label: string, bonus: Working, toReach?: number): Check {
  const fallsShort = (face: number): boolean =>
    toReach !== undefined && bonus.value + face < toReach;
  const face = roll({ ...d10(label), fails: (at) => at === 1 || (at < 10 && fallsShort(at)) });
  const total = plus(named(label, bonus), term('d10', face));
  if (face < 10) return { total, fumbled: face === 1 };

  const extra = roll({
    ...d10('Critical: one more'),
    fails: (at) => fallsShort(10 + at),
    aside: () => ({ working: total }),
  });
  return { total: plus(total, term('Critical d10', extra)), fumbled: false, isCritical: true };
}

export function freeModifier(form: Form): Term {
  const label = 'Other modifier';
  return term(
    label,
    form.number({ id: 'other', label, ...LIMITS.modifier, initial: 0, place: 'more' }),
  );
}

export function dieNeeded(bonus: number, toReach: number): Figure {
  const label = 'You need';
  const face = range(2, 20).find((thrown) => bonus + thrown >= toReach);
  if (face === undefined) return { label, text: 'more than the dice give', warning: true };
  if (face === 10 || face === 11) return { label, text: '10' };
  return { label, text: face < 10 ? `${face} or more` : `10, then ${face - 10} or more` };
}

/** A save is a plain d10 at or under the number. A die that cannot matter is not asked for. */
export function rollSave(roll: Roll, number: Working): { passed: boolean; words: string } {
  if (number.value < 1) return { passed: false, words: 'no die can make it' };
  if (number.value >= 10) return { passed: true, words: 'no die can fail it' };
  const face = roll({
    ...d10(`${number.label}, ${number.value} or under`),
    fails: (at) => at > number.value,
    aside: () => ({ working: number }),
  });
  return { passed: face <= number.value, words: `rolled ${face}` };
}
