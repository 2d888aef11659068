import { type Action, refused } from '../../../contracts/action';
import { chooseWeapon } from '../../attack/aim';
import { chooseHits } from '../../attack/hits';
import type { CyberpunkScene } from '../../scene';
import { chooseLocation } from '../../sheet/armour';
import { blowOf, powerOf, powerWords, volleyOf } from './blow';
import { asItHit } from './called-power';
import { callBlows } from './shot';

/** For hits that were settled aloud, as in melee or under suppressive fire. */
export function rollDamage({ actor, table }: CyberpunkScene): Action {
  return {
    id: 'damage',
    label: 'Roll damage',
    needs: 'consciousness',
    isAnyTime: true,
    plan(form) {
      const weapon = chooseWeapon(actor, form);
      const reading = powerOf(weapon, table, actor);
      if (!reading.ok) return refused(`${reading.reason} Correct it on the sheet.`);
      const power = asItHit(form, reading.power);
      const blows = volleyOf(blowOf(power, chooseLocation(form, 'Location')), chooseHits(form));
      const delivery = { target: undefined, load: power.load, coverSp: 0 };
      return {
        subtitle: `${weapon.name || 'Weapon'}, ${powerWords(power)}`,
        resolve: (roll) => callBlows(roll, blows, delivery),
      };
    },
  };
}
