import { type Action, refused } from '../../../contracts/action';
import { chooseWeapon } from '../../attack/aim';
import { chooseHits } from '../../attack/hits';
import type { CyberpunkFighter } from '../../scene';
import { chooseLocation } from '../../sheet/armour';
import { blowOf, loadOf, loadWords, volleyOf } from './blow';
import { callBlows } from './shot';

/** For hits that were settled aloud, as in melee or under suppressive fire. */
export function rollDamage(fighter: CyberpunkFighter): Action {
  return {
    id: 'damage',
    label: 'Roll damage',
    needs: 'consciousness',
    isAnyTime: true,
    plan(form) {
      const weapon = chooseWeapon(fighter.sheet, form);
      const reading = loadOf(weapon, fighter);
      if (!reading.ok) return refused(`${reading.reason} Correct it on the sheet.`);
      const { load } = reading;
      const blows = volleyOf(blowOf(load, chooseLocation(form, 'Location')), chooseHits(form));
      const delivery = { target: undefined, piercing: load.piercing, coverSp: 0 };
      return {
        subtitle: `${weapon.name || 'Weapon'}, ${loadWords(load)}`,
        resolve: (roll) => callBlows(roll, blows, delivery),
      };
    },
  };
}
