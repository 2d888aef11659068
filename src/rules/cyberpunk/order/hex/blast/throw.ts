// Aiming a blast at a hex. The text has no rule for it, so all of this is a stand-in.

import { declareLuck, spendLuck } from '../../../../common/luck';
import { fire } from '../../../../common/magazine';
import type { Plan } from '../../../../contracts/action';
import { d6, type Roll, rollsOf } from '../../../../core/dice';
import type { Form } from '../../../../core/form';
import { numeral } from '../../../../core/numbers';
import { chanceOf } from '../../../../core/odds';
import { sum, term, type Working } from '../../../../core/workings';
import { direction } from '../../../../map/grid';
import type { Sightline } from '../../../../map/sightline';
import { chooseModifiers, shortOfRounds } from '../../../attack/aim';
import { rollMishap } from '../../../attack/fumble';
import { handling } from '../../../attack/handling';
import { CLASSIC_BANDS, chooseDistance, toHitAt } from '../../../attack/range';
import { dieNeeded, freeModifier, rollCheck } from '../../../check';
import type { CyberpunkFighter, CyberpunkScene } from '../../../scene';
import { paying } from '../../../scene';
import type { Weapon } from '../../../sheet/sheet';
import { lacksLimb, rangeOf } from '../../../sheet/weapons';

export interface Landing {
  /** The direction in which it went one hex wide; undefined if it is on target. */
  wide?: number;
  /** The roll in words; undefined where there was none. */
  versus?: string;
  workings: Working[];
  /** The attacker, once the throw is paid for. */
  changed: CyberpunkFighter[];
}

export interface Throw extends Omit<Plan, 'resolve'> {
  land(roll: Roll): Landing;
}

export const GOES_OFF: Throw = { land: () => ({ workings: [], changed: [] }) };

const STAND_IN = 'Aiming at a hex is our stand-in: a miss lands one hex off, by d6.';

/** `line` runs from the attacker to the hex, where the map knows it. */
export function aimAtHex(
  scene: CyberpunkScene,
  form: Form,
  weapon: Weapon,
  line: Sightline | undefined,
): Throw {
  const { actor, order } = scene;
  const distance = chooseDistance(form, CLASSIC_BANDS, rangeOf(actor, weapon), line?.metres);
  const modifiers = chooseModifiers(form, weapon, {
    ...order.sight(scene, undefined),
    extraModifiers: [],
  });
  const luck = declareLuck(scene, form);
  const price = order.price(scene, {
    kind: 'attack',
    weapon,
    mode: 'single',
    rounds: 1,
    target: undefined,
    modifiers: modifiers.map(({ id }) => id),
  });
  const bonus = sum(
    'Add to the d10',
    ...handling(scene, weapon, { band: distance.band }),
    ...modifiers.map(({ name, value }) => term(name, value)),
    ...price.modifiers,
    freeModifier(form),
    luck,
  );
  const needed = toHitAt(distance.band);
  const after = spendLuck(fire(paying(price, actor), weapon, 1), luck.value);

  const isLobbed = line?.isBlocked && weapon.kind === 'thrown';
  const unseen = line?.isBlocked && !isLobbed ? 'No line of sight to that hex.' : undefined;
  const lobbed = isLobbed ? 'No line of sight: the referee says if it can be lobbed.' : undefined;
  const isOnTarget = (roll: Roll): boolean => rollThrow(roll, bonus, needed).wide === undefined;
  return {
    refusal:
      lacksLimb(scene) ??
      shortOfRounds(actor, weapon, 1) ??
      distance.refusal ??
      unseen ??
      price.refusal,
    notes: [price.warning, lobbed, STAND_IN].filter((note) => note !== undefined),
    workings: [bonus, needed],
    verdict: dieNeeded(bonus.value, needed.value),
    odds: () => [{ label: 'On target', chance: chanceOf(isOnTarget) }],
    land: (roll) => ({ ...rollThrow(rollsOf(actor, roll), bonus, needed), changed: [after] }),
  };
}

function rollThrow(roll: Roll, bonus: Working, needed: Working): Omit<Landing, 'changed'> {
  const { total, fumbled } = rollCheck(roll, 'Attack', bonus, needed.value);
  const workings = [total, needed];
  const versus = fumbled ? rollMishap(roll) : `${numeral(total.value)} against ${needed.value}`;
  if (!fumbled && total.value >= needed.value) return { versus, workings };

  const wide = roll({ ...d6('Scatter'), caption: (face) => direction(face - 1).name }) - 1;
  return { wide, versus, workings };
}
