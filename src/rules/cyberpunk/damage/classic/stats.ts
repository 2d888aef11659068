import { UP } from '../../../core/numbers';
import { atLeast, becomes, plus, rounded, term, type Working } from '../../../core/workings';
import type { CyberpunkFighter } from '../../scene';
import type { Stat } from '../../sheet/sheet';
import { stat } from '../../sheet/stats';
import { layerEncumbrance } from './layers';
import { CRITICAL, limbsLeft, MORTAL, SERIOUS, stateAt, woundsOf } from './wounds';

export const SHAKEN_STATS: Stat[] = ['REF', 'INT', 'COOL'];

/** Enough to crawl one hex, or to fire one shot. */
const LEGLESS_MA = 2;

/** A stat after boosts and armour, and then the one effect of the wound state. */
export function statNow(fighter: CyberpunkFighter, name: Stat): Working {
  const { sheet } = fighter;
  const layers = name === 'REF' ? layerEncumbrance(sheet) : [];
  const fit = atLeast(plus(stat(fighter, name), ...layers), 1);
  if (name === 'MA') return lamed(fit, limbsLeft(fighter, 'legs'));
  if (!SHAKEN_STATS.includes(name)) return fit;

  const state = stateAt(woundsOf(fighter).damage);
  if (state >= MORTAL) return rounded(fit, 'Mortal: a third', fit.value / 3, UP);
  if (state === CRITICAL) return rounded(fit, 'Critical: half', fit.value / 2, UP);
  if (state === SERIOUS && name === 'REF') return atLeast(plus(fit, term('Serious', -2)), 1);
  return fit;
}

/** The book does not say how the maimed move, so this is our stand-in. */
function lamed(ma: Working, legs: number): Working {
  if (legs === 2) return ma;
  const halved = rounded(ma, 'A leg lost: half (stand-in)', ma.value / 2, UP);
  if (legs === 1) return halved;
  return becomes(ma, 'No legs (stand-in)', Math.min(halved.value, LEGLESS_MA));
}
