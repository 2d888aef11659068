// What is added to damage dice. They are called as one sum, "1d6+6", and the names follow apart.

import type { Fighter } from '../../../contracts/fighter';
import type { Form, Values } from '../../../core/form';
import { type Term, term } from '../../../core/workings';
import type { Power } from './blow';

/** One to a line: "4 Karate". */
const ADDITION = /^(-?\d+) (.+)$/;

/** An NPC's skills and BODY are the referee's secret, so theirs go unnamed. */
export function additionValues(attacker: Fighter, { damage, bonuses }: Power): Values {
  const terms = [term('Weapon', damage.flat), ...bonuses].filter(({ value }) => value !== 0);
  if (attacker.kind === 'npc' || terms.length === 0) return {};
  return { adds: terms.map(({ label, value }) => `${value} ${label}`).join('\n') };
}

/** Called dice, with their sum taken apart again. Names that do not add up to it are dropped. */
export function withAdditions(form: Form, called: Power): Power {
  const { damage } = called;
  const sent = `${form.settings.adds ?? ''}`.split('\n').flatMap(readAddition);
  const addsUp = sent.reduce((total, { value }) => total + value, 0) === damage.flat;
  const bonuses = addsUp ? sent : [term('Added to the dice', damage.flat)];
  return { ...called, damage: { ...damage, flat: 0 }, bonuses };
}

function readAddition(text: string): Term[] {
  const [, value, label] = ADDITION.exec(text) ?? [];
  return label ? [term(label, Number(value))] : [];
}
