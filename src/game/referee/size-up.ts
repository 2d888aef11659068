// How each side's usual attack stands against the other's, exactly.

import { isAble } from '../../rules/common/able';
import { ACTIONS } from '../../rules/common/dashboard';
import type { Plan } from '../../rules/contracts/action';
import type { Fighter } from '../../rules/contracts/fighter';
import type { Fight } from '../../rules/contracts/scene';
import { type Field, Form, type Values } from '../../rules/core/form';
import type { Chance } from '../../rules/core/shapes';
import { isSame } from '../../rules/core/stored';

export interface Matchup {
  weapon: string;
  odds: Chance[];
  /** Why there are none. */
  problem: string | undefined;
}

/** Those who are up. Fighters with the same sheet and condition need only be worked out once. */
export function sidesOf(fight: Fight): { party: Fighter[]; npcs: Fighter[][] } {
  const up = fight.fighters.filter((one) => isAble(fight, one));
  const npcs: Fighter[][] = [];
  for (const npc of up.filter(({ kind }) => kind === 'npc')) {
    const isAlike = (one: Fighter): boolean =>
      isSame(one.sheet, npc.sheet) && isSame(one.condition, npc.condition);
    const alike = npcs.find((copies) => copies.slice(0, 1).some(isAlike));
    if (alike) alike.push(npc);
    else npcs.push([npc]);
  }
  return { party: up.filter(({ kind }) => kind !== 'npc'), npcs };
}

/** One attack with the first weapon, apart from any turn or map, and with no Luck on either side. */
export function matchup(fight: Fight, attacker: Fighter, target: Fighter, values: Values): Matchup {
  const { form, plan } = planned(fight, attacker, target, values);
  const odds = plan.odds?.() ?? [];
  const weapon = form.picked.weapon?.choices[0]?.label ?? '';
  return {
    weapon,
    odds,
    problem: odds.length > 0 ? undefined : (plan.refusal ?? 'No odds can be given.'),
  };
}

/** The choice of range, in the words of the table's rules. Undefined where nobody has a ranged weapon. */
export function rangeField(fight: Fight, values: Values): Field | undefined {
  for (const [attacker, target] of fight.fighters.map((one, at) => [
    one,
    fight.fighters.at(at - 1),
  ])) {
    const fields = attacker && target ? planned(fight, attacker, target, values).form.fields : [];
    const field = fields.find(({ id, kind }) => id === 'band' && kind === 'choice');
    if (field?.kind === 'choice')
      return { ...field, choices: field.choices.map(({ id, label }) => ({ id, label })) };
  }
  return undefined;
}

function planned(
  { table, damage, order }: Fight,
  attacker: Fighter,
  target: Fighter,
  values: Values,
): { form: Form; plan: Plan } {
  const afresh = (one: Fighter): Fighter => ({
    ...one,
    kind: one.kind === 'guest' ? 'player' : one.kind,
    place: {},
    stood: undefined,
  });
  const actor = afresh(attacker);
  const scene = { table, damage, order, actor, fighters: [actor, afresh(target)] };
  const form = new Form({ ...values, target: target.id });
  return { form, plan: ACTIONS.attack(scene).plan(form) };
}
