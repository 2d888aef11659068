// What the referee's phone makes of one deed. It changes nothing: `answering.ts` acts on it.

import { isAble } from '../../rules/common/able';
import { findAction } from '../../rules/common/dashboard';
import type { Action, Outcome } from '../../rules/contracts/action';
import type { Fighter } from '../../rules/contracts/fighter';
import type { Scene } from '../../rules/contracts/scene';
import { Form } from '../../rules/core/form';
import { replay } from '../../rules/core/replay';
import { isSame } from '../../rules/core/stored';
import { seatOf, turnIdOf } from '../encounter';
import { withFighters } from '../outcome';
import type { Refereed } from '../scenes';
import type { Snapshot } from '../snapshot';
import type { Guest, ReportedDeed } from './answers';
import type { Doing } from './board';
import { PINNED } from './deeds';
import { takesGo, whoseGo } from './go';
import { openShots, tallied } from './incoming';
import { asKnown } from './names';
import { onSight } from './public-board';

/** The deed, played again in the referee's own fight. */
export interface Replayed {
  scene: Scene;
  action: Action;
  outcome: Outcome;
}

export type Ruling =
  | ({ is: 'sound' } & Replayed)
  /** Its go has not come. */
  | { is: 'early'; replayed: Replayed }
  /** Only the referee can say whether it counts. */
  | { is: 'doubtful'; why: string; replayed?: Replayed | undefined; isCalledOut?: boolean }
  | { is: 'refused'; why: string }
  | { is: 'lapsed' };

const MOVED_ON = 'The fight had moved on.';

export function judge(
  snapshot: Snapshot,
  refereed: Refereed,
  guest: Guest,
  deed: ReportedDeed,
  doing: Doing,
): Ruling {
  const { encounter, fight } = refereed;
  const fighter = fight.fighters.find(({ id }) => id === guest.id);
  const hasShots = doing.shots.length > 0;
  if (!fighter || encounter.stage !== 'fighting' || doing.fightId !== encounter.id) {
    return { is: 'lapsed' };
  }
  if (doing.turnId !== turnIdOf(encounter)) {
    return hasShots ? { is: 'doubtful', why: 'It is from another turn.' } : { is: 'lapsed' };
  }

  // The report's condition is from after the deed, unless a hit has since been taken while it waited.
  const later = guest.deeds?.slice(guest.deeds.indexOf(deed) + 1) ?? [];
  const wasOvertaken = later.some(({ id }) => snapshot.answers.has(id));
  const before = tallied(snapshot, guest.id, doing.replay?.condition ?? fighter.condition);
  const wounds = wasOvertaken ? fighter.condition.wounds : before.wounds;
  const actor = { ...fighter, condition: { ...before, wounds } };
  const scene = { ...withFighters(fight, [actor]), actor };
  if (wasOvertaken && !isAble(scene, actor))
    return { is: 'refused', why: 'You were down by then.' };

  const replayed = playAgain(scene, doing);
  const isSpokenFor = (seatOf(encounter, guest.id)?.spokenFor ?? 0) > doing.boardRev;
  // Their go is spent already, so only the shots are left to count.
  if (isSpokenFor && hasShots)
    return { is: 'doubtful', why: `You have acted for ${actor.name} since.` };
  if (isSpokenFor && (typeof replayed === 'string' || takesGo(replayed.action))) {
    return { is: 'lapsed' };
  }

  const queue = scene.order.queue(scene);
  const { now, ready } = whoseGo(snapshot, { encounter, fight: scene }, queue);
  const isFree =
    [...now, ...ready].includes(actor.id) && openShots(snapshot, actor.id).length === 0;
  if (typeof replayed === 'string') {
    // The reason goes on the board, so it is worked out again with the names that players know.
    const told = playAgain({ ...scene, fighters: asKnown(encounter, scene.fighters) }, doing);
    return { is: 'refused', why: typeof told === 'string' ? told : MOVED_ON };
  }
  if (takesGo(replayed.action) && !isFree) return { is: 'early', replayed };

  const byHand = doing.shots.find(
    ({ target }) => (seatOf(encounter, target?.id ?? '')?.hitByHand ?? 0) > doing.boardRev,
  );
  if (!byHand) return { is: 'sound', ...replayed };
  const why = `You have entered a hit on ${byHand.target?.name} by hand since.`;
  return { is: 'doubtful', why, replayed, isCalledOut: true };
}

/** It is played as the player's phone played it, knowing nobody's numbers but their own. */
function playAgain(scene: Scene, doing: Doing): Replayed | string {
  const { values = {}, answers = [] } = doing.replay ?? {};
  const token = scene.map?.tokens[scene.actor.id];
  if (!isSame(doing.token, doing.from.token) && !isSame(token, doing.from.token)) {
    return 'Your token had been moved.';
  }
  const apart = sceneApart(scene, doing);
  const action = findAction(apart, doing.actionId);
  if (!action) return MOVED_ON;
  const form = new Form(values);
  const plan = action.plan(form);
  const lost = PINNED.find((field) => values[field] !== form.picked[field]?.choices[0]?.id);
  const refusal = lost ? `That ${lost} was no longer there.` : (action.refusal ?? plan.refusal);
  if (refusal) return refusal;
  const progress = replay(plan.resolve, answers);
  return progress.state === 'done' ? { scene, action, outcome: progress.result } : MOVED_ON;
}

function sceneApart(scene: Scene, { wasNow, shots }: Doing): Scene {
  // While it stays this player's go, all else that happens is simultaneous, even a death.
  const isThere = ({ id }: Fighter, down: string | undefined): boolean =>
    down !== 'dead' || (wasNow === true && shots.some(({ target }) => target?.id === id));
  const strangers = scene.fighters
    .filter(({ id }) => id !== scene.actor.id)
    .flatMap((other) => {
      const seen = onSight(scene, other);
      return isThere(other, seen.down) ? [{ ...seen, isPlayer: other.kind !== 'npc' }] : [];
    });
  const { moment } = scene.order.queue(scene);
  return { ...scene, fighters: [scene.actor], strangers, moment };
}
