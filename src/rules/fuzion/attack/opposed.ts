// Plain Fuzion's way to hit, for every damage system that has none of its own.

import type { Table } from '../../contracts/table';
import { type Roll, rollsOf } from '../../core/dice';
import { numeral, range } from '../../core/numbers';
import { named, plus, sum, type Working } from '../../core/workings';
import { bonusOf, checkNeeded, diceName, inPlaceOfDice, rollCheck } from '../check';
import type { Blow, Defence, Method } from '../scene';
import { playsLocations } from '../sheet/locations';

export function blowWords({ kind, dc }: Blow): string {
  return `DC ${dc.value}${kind === 'stun' ? ' stun' : ''}`;
}

export function opposed(table: Table, injure: Method['injure']): Method {
  return {
    defenceName: 'Defence',
    defenceId: 'defence',
    marginToHit: 0,
    usesLocations: playsLocations(table),
    rushingCostsDc: true,
    kdAddsToDefence: false,
    attackValue: (rating) => bonusOf(table, rating),
    rollAttack: (roll, bonus, toReach) => rollCheck(roll, table, 'Attack', bonus, toReach),
    rollNeeded: (bonus, toReach) => checkNeeded(table, bonus, toReach),
    likelyTotals: (lowest) => range(lowest, lowest + 13),
    defence({ stat, skill, modifiers, rolls, rollModifiers }) {
      const base = sum('Defence', stat, skill, ...modifiers);
      if (!rolls) return { fixed: plus(base, inPlaceOfDice(table)), rolls };
      const fixed = named(`Defence, before the ${diceName(table)}`, plus(base, ...rollModifiers));
      return { fixed, rolls };
    },
    compare: (attack, defence) => `${numeral(attack)} against ${numeral(defence)}`,
    effect: blowWords,
    injure,
    notes: () => [],
  };
}

export function rollDefence(
  roll: Roll,
  table: Table,
  { fixed, rolls }: Defence,
  defender?: { id: string },
): Working {
  if (!rolls) return fixed;
  return rollCheck(defender ? rollsOf(defender, roll) : roll, table, 'Defence', fixed);
}
