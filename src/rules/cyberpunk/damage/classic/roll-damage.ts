import { type Action, refused, type Sequel } from '../../../contracts/action';
import type { Values } from '../../../core/form';
import { type Aim, chooseWeapon } from '../../attack/aim';
import { chooseHits } from '../../attack/hits';
import type { CyberpunkScene } from '../../scene';
import { chooseLocation } from '../../sheet/armour';
import { blowOf, powerOf, powerWords, volleyOf } from './blow';
import { asItHit } from './called-power';
import { callBlows } from './shot';

const ROLL_DAMAGE = { id: 'damage', label: 'Roll damage' };

/** The damage of this very attack, once the table has said that it hits. */
export function damageToFollow({ weapon, called }: Aim, more: Values = {}): Sequel {
  const values = { weapon: weapon.id, ...(called && { at: called }), ...more };
  return { actionId: ROLL_DAMAGE.id, label: ROLL_DAMAGE.label, values };
}

/** For hits that were settled aloud, as in melee or under suppressive fire. */
export function rollDamage({ actor, table }: CyberpunkScene): Action {
  return {
    ...ROLL_DAMAGE,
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
