// The roll of an attack or a skill: 3d6 or a d10, as the table plays.

import type { Table } from '../contracts/table';
import { type DiceRequest, dice, limitsOf, type Roll } from '../core/dice';
import type { Form } from '../core/form';
import { numeral } from '../core/numbers';
import { chosen } from '../core/option';
import type { Figure } from '../core/shapes';
import { named, plus, sum, type Term, term, type Working } from '../core/workings';
import { DICE } from './options';
import type { Rating } from './scene';
import { LIMITS } from './sheet/sheet';

export const DIFFICULTIES = {
  Challenged: 10,
  Everyday: 14,
  Competent: 18,
  Heroic: 22,
  Incredible: 26,
  Legendary: 30,
};

export const DIFFICULTY_CHOICES = Object.entries(DIFFICULTIES).map(([name, value]) => ({
  id: `${value}`,
  label: `${value}`,
  note: name,
  value,
}));

export function diceName(table: Table): string {
  return chosen(table, DICE);
}

export function checkDice(table: Table, label: string): DiceRequest {
  return chosen(table, DICE) === '3d6' ? dice(3, 6, label) : dice(1, 10, label);
}

/** What a defender who does not roll adds. */
export function inPlaceOfDice(table: Table): Term {
  return term('In place of dice', chosen(table, DICE) === '3d6' ? 10 : 5);
}

export function bonusOf(table: Table, { stat, skill, modifiers }: Rating): Working {
  return sum(`Add to the ${diceName(table)}`, stat, skill, ...modifiers);
}

/** `toReach` only dims the sums that fall short. */
export function rollCheck(
  roll: Roll,
  table: Table,
  label: string,
  bonus: Working,
  toReach = -Infinity,
): Working {
  const thrown = roll({ ...checkDice(table, label), fails: (at) => bonus.value + at < toReach });
  return plus(named(label, bonus), term(diceName(table), thrown));
}

export function rollNeeded(dice: { min: number; max: number }, needed: number): Figure {
  const label = 'You need';
  if (needed > dice.max) return { label, text: 'more than the dice give', warning: true };
  return { label, text: needed <= dice.min ? 'any roll' : `${numeral(needed)} or more` };
}

export function checkNeeded(table: Table, bonus: number, toReach: number): Figure {
  return rollNeeded(limitsOf(checkDice(table, '')), toReach - bonus);
}

export function freeModifier(form: Form, id = 'other', label = 'Other modifier'): Term {
  return term(label, form.number({ id, label, ...LIMITS.modifier, initial: 0, place: 'more' }));
}
