import { STEP_MP } from '../../../map/reach';
import type { FireMode } from '../../scene';
import type { Weapon } from '../../sheet/sheet';
import { isUnarmed } from '../../sheet/weapons';

export const MP_PER_MA = 3;

/** The text's table of Movement Points. */
export const MP = {
  ...STEP_MP,
  fallProne: 4,
  kneel: 2,
  standFromProne: 6,
  standFromKneeling: 2,
  reload: 10,
  snapShot: 4,
  regularShot: 6,
  tenRounds: 5,
  melee: 6,
  handToHand: 4,
};

/** For what the text does not price: a burst, a throw, aiming, full defence and stabilising. */
export const STAND_IN_MP = 6;

export interface AttackCost {
  mp: number;
  isStandIn: boolean;
}

export function attackCost(
  weapon: Weapon,
  mode: FireMode,
  rounds: number,
  isSnapShot: boolean,
): AttackCost {
  if (weapon.kind === 'melee') {
    return { mp: isUnarmed(weapon) ? MP.handToHand : MP.melee, isStandIn: false };
  }
  if (mode === 'auto' || mode === 'suppress' || mode === 'shells') {
    return { mp: MP.tenRounds * Math.ceil(rounds / 10), isStandIn: mode === 'suppress' };
  }
  if (mode === 'burst' || weapon.kind === 'thrown') return { mp: STAND_IN_MP, isStandIn: true };
  return { mp: isSnapShot ? MP.snapShot : MP.regularShot, isStandIn: false };
}
