// One attack roll at one target, through to the wound or to what is said aloud.

import { seenAs } from '../../../common/target';
import type { Outcome } from '../../../contracts/action';
import { type Roll, rollsOf } from '../../../core/dice';
import type { Aim } from '../../attack/aim';
import { fumble } from '../../attack/fumble';
import { precededBy } from '../../attack/hits';
import type { CyberpunkScene } from '../../scene';
import { type Blow, blowOf, type Power, volleyOf } from './blow';
import { callBlows, type Delivery } from './shot';
import { suffer } from './suffer';
import { type Opposition, rollAttack, type ToHit } from './to-hit';

export interface Strike extends ToHit {
  aim: Aim;
  power: Power;
  blow: Blow;
}

export function strikeOf(aim: Aim, power: Power, against: Opposition): Strike {
  const { bonus, mode, rounds } = aim;
  const blow = blowOf(power, aim.called, aim.band === 'pointBlank');
  return { aim, power, blow, bonus, against, mode, rounds };
}

export function deliveryOf({ target, coverSp }: Aim, { load }: Power): Delivery {
  return { target: target.who, load, coverSp };
}

export function resolveStrike(scene: CyberpunkScene, strike: Strike, roll: Roll): Outcome {
  const { actor } = scene;
  const { aim, power } = strike;
  const ownRoll = rollsOf(actor, roll);
  const { total, fumbled, hits, words, workings } = rollAttack(roll, strike, actor);
  const miss = { workings, changed: [], seen: seenAs(aim.target.who, 'miss') };
  if (fumbled) return fumble(scene, aim, total, roll);
  if (hits === 0) return { summary: `Miss, ${words}`, ...miss };

  const blows = volleyOf(strike.blow, hits);
  const { fighter, woundHere } = aim.target;
  const showingTotal: Roll = (request) =>
    ownRoll({ ...request, aside: () => ({ working: total }) });
  const landed =
    fighter && woundHere
      ? suffer({ ...scene, actor: fighter }, blows, aim.coverSp, roll, actor)
      : callBlows(showingTotal, blows, deliveryOf(aim, power));
  return precededBy(words, workings, landed);
}
