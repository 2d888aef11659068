// Aiming a blast at a hex. The text has no rule for it, so all of this is a stand-in.

import type { Named } from '../../../../common/target';
import type { Plan } from '../../../../contracts/action';
import { d6, type Roll, rollsOf } from '../../../../core/dice';
import type { Form } from '../../../../core/form';
import { numeral } from '../../../../core/numbers';
import { chanceOf } from '../../../../core/odds';
import type { Working } from '../../../../core/workings';
import { direction } from '../../../../map/grid';
import type { Sightline } from '../../../../map/sightline';
import { chooseModifiers, effortOf } from '../../../attack/effort';
import { CLASSIC_BANDS, chooseDistance, toHitAt } from '../../../attack/range';
import { dieNeeded, rollCheck } from '../../../check';
import type { CyberpunkFighter, CyberpunkScene } from '../../../scene';
import type { Weapon } from '../../../sheet/sheet';
import { rangeOf } from '../../../sheet/weapons';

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
  { line, meantFor }: { line: Sightline | undefined; meantFor: Named[] },
): Throw {
  const { actor, order } = scene;
  const distance = chooseDistance(form, CLASSIC_BANDS, rangeOf(actor, weapon), line?.metres);
  const modifiers = chooseModifiers(form, weapon, {
    ...order.sight(scene, undefined),
    extraModifiers: [],
  });
  const isLobbed = line?.isBlocked && weapon.kind === 'thrown';
  const unseen = line?.isBlocked && !isLobbed ? 'No line of sight to that hex.' : undefined;
  const lobbed = isLobbed ? 'No line of sight: the referee says if it can be lobbed.' : undefined;
  const { bonus, price, after, refusal, remedy } = effortOf(scene, form, {
    weapon,
    target: undefined,
    meantFor,
    band: distance.band,
    modifiers,
    objection: distance.refusal ?? unseen,
  });
  const needed = toHitAt(distance.band);
  const isOnTarget = (roll: Roll): boolean => rollThrow(roll, bonus, needed).wide === undefined;
  return {
    refusal,
    remedy,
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
  const versus = fumbled ? 'A 1 fails' : `${numeral(total.value)} against ${needed.value}`;
  if (!fumbled && total.value >= needed.value) return { versus, workings };

  const wide = roll({ ...d6('Scatter'), caption: (face) => direction(face - 1).name }) - 1;
  return { wide, versus, workings };
}
