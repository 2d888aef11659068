// One attack roll at one target, through to the wound or to what is said aloud.

import { seenAs } from '../../../common/target';
import type { Outcome } from '../../../contracts/action';
import { type Roll, rollsOf } from '../../../core/dice';
import type { Aim } from '../../attack/aim';
import { fumble } from '../../attack/fumble';
import { alongside, precededBy } from '../../attack/hits';
import type { CyberpunkScene } from '../../scene';
import { atRange, type Blow, blowOf, type Power, volleyOf } from './blow';
import { isMono, onNaturalTen, shattered } from './monoblade';
import { type Pattern, withPattern } from './pattern';
import { callBlows, type Delivery } from './shot';
import { suffer } from './suffer';
import { type AttackRoll, type Opposition, rollAttack, type ToHit } from './to-hit';

export interface Strike extends ToHit {
  aim: Aim;
  power: Power;
  blow: Blow;
  pattern?: Pattern | undefined;
}

export function strikeOf(aim: Aim, whole: Power, against: Opposition): Strike {
  const { bonus, mode, rounds, luck } = aim;
  const power = atRange(whole, aim.band);
  return { aim, power, blow: aimedBlow(aim, power), bonus, against, mode, rounds, luck };
}

function aimedBlow({ called, band }: Aim, power: Power): Blow {
  return blowOf(power, called, band === 'pointBlank');
}

export function deliveryOf({ target, coverSp }: Aim, { load }: Power): Delivery {
  return { target: target.who, load, coverSp };
}

export function resolveStrike(scene: CyberpunkScene, strike: Strike, roll: Roll): Outcome {
  return afterRoll(scene, strike, rollAttack(roll, strike, scene.actor), roll);
}

/** All that follows from the attack roll. */
export function afterRoll(
  scene: CyberpunkScene,
  strike: Strike,
  rolled: AttackRoll,
  roll: Roll,
): Outcome {
  const { actor } = scene;
  const { aim, power, pattern } = strike;
  const ownRoll = rollsOf(actor, roll);
  const { total, fumbled, isCritical, hits, words, workings } = rolled;
  const miss = { workings, changed: [], seen: seenAs(aim.target.who, 'miss') };
  if (fumbled && isMono(power)) return { ...shattered(aim), workings };
  if (hits === 0)
    return fumbled ? fumble(scene, aim, total, roll) : { summary: `Miss, ${words}`, ...miss };

  const blow = isCritical && isMono(power) ? aimedBlow(aim, onNaturalTen(power)) : strike.blow;
  const blows = volleyOf(blow, hits);
  const { fighter, woundHere } = aim.target;
  const showingTotal: Roll = (request) =>
    ownRoll({ ...request, aside: () => ({ working: total }) });
  const landed =
    fighter && woundHere
      ? suffer({ ...scene, actor: fighter }, blows, aim.coverSp, roll, actor)
      : callBlows(showingTotal, blows, deliveryOf(aim, power));
  const all = pattern ? withPattern(scene, { pattern, power, hits }, landed, roll) : landed;
  if (!fumbled) return precededBy(words, workings, all);
  // A later shell was fumbled: the table has seen a hit, and not a miss.
  const { summary, changed } = fumble(scene, aim, total, roll);
  return precededBy(words, workings, alongside(all, { summary, changed }));
}
