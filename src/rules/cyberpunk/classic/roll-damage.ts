import { type Action, refused } from '../../action';
import { chooseLocation } from '../armour';
import type { CyberpunkFighter } from '../scene';
import { weaponsOf } from '../weapons';
import { blowOf, loadOf, loadWords, volleyOf } from './blow';
import { callBlows } from './shot';
import { chooseHits } from './take-hit';

/** For hits that were settled aloud, as in melee or under suppressive fire. */
export function rollDamage({ sheet }: CyberpunkFighter): Action {
  const choices = weaponsOf(sheet).map((weapon) => ({
    id: weapon.id,
    label: weapon.name || 'Weapon',
    weapon,
  }));
  return {
    id: 'damage',
    label: 'Roll damage',
    plan(form) {
      const { label, weapon } = form.choose({
        id: 'weapon',
        label: 'Weapon',
        choices,
        remember: true,
      });
      const reading = loadOf(weapon, sheet);
      if (!reading.ok) return refused(`${reading.reason} Correct it on the sheet.`);
      const { load } = reading;
      const blows = volleyOf(blowOf(load, chooseLocation(form, 'Location')), chooseHits(form));
      const delivery = { target: undefined, piercing: load.piercing, coverSp: 0 };
      return {
        subtitle: `${label}, ${loadWords(load)}`,
        resolve: (roll) => callBlows(roll, blows, delivery),
      };
    },
  };
}
