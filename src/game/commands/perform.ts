import { impactOf } from '../../rules/common/impact';
import type { Action, Outcome } from '../../rules/contracts/action';
import { Form } from '../../rules/core/form';
import { replay } from '../../rules/core/replay';
import { isSame } from '../../rules/core/stored';
import { type Applied, applyWith, type Done, type Stamp } from '../apply';
import { type Attempt, changeSince, expectationsOf } from '../attempt';
import type { Draft } from '../draft';
import type { Encounter } from '../encounter';
import { remember } from '../habits';
import { findActionIn } from '../referee/actions';
import { Refusal, required } from '../refusal';
import { withSeat } from '../roster';
import { putFighters, type Situation, sendIncoming, situationOf } from '../scenes';
import { type Incoming, incomingAt } from '../sharing/board';
import { NO_CHANGE } from '../sharing/change';
import { noteDeed } from '../sharing/deeds';
import { takesGo } from '../sharing/go';
import { openShots, resolvedFor } from '../sharing/incoming';
import { type Aftermath, putActed, storyOf } from '../sharing/outcomes';
import { revisionOf, type Snapshot } from '../snapshot';

const MOVED_ON = 'The fight changed before this was stored, so nothing was done. Look again.';

export function applyAction(snapshot: Snapshot, command: Attempt & Stamp): Applied | Refusal {
  return applyWith(perform, snapshot, command);
}

export function perform(draft: Draft, attempt: Attempt & Pick<Stamp, 'time'>): Done {
  const { actorId, actionId, values, answers, expects, incomingId, time } = attempt;
  const situation = situationOf(draft.now, actorId);
  const action = situation && findActionIn(situation, actionId);
  if (!situation || !action) throw new Refusal(MOVED_ON);
  const { scene, encounter, joined } = situation;
  const incoming = shotsAt(draft.now, situation).find(({ id }) => id === incomingId);
  if (incomingId && !incoming) throw new Refusal('That has been settled or withdrawn meanwhile.');

  const form = new Form(values);
  const plan = action.plan(form);
  const change = changeSince(expects, expectationsOf(scene, action, form));
  const refusal = action.refusal ?? (change ? `${change} Nothing was done.` : plan.refusal);
  if (refusal) throw new Refusal(refusal);
  const progress = replay(plan.resolve, answers);
  if (progress.state !== 'done') throw new Refusal(MOVED_ON);

  const outcome = progress.result;
  const resolved = { action, outcome, incoming };
  const aftermath = putOutcome(draft, situation, resolved);
  if (joined) noteDeed(draft, { joined, scene, action, form, attempt, outcome });
  else closeShot(draft, situation, resolved);
  if (!incoming) remember(draft, { scene, actionId, time }, form.remembered());

  const { summary, details = [], workings, shots = [] } = outcome;
  const lines = [...details, ...(aftermath?.details ?? [])];
  return {
    name: summary,
    who: outcome.who ?? scene.actor.name,
    fighterId: actorId,
    encounterId: encounter?.id,
    details: lines.length > 0 ? lines : undefined,
    workings: workings && [...workings, ...(aftermath?.workings ?? [])],
    shot: shots.find(({ target }) => !aftermath?.settled.includes(target?.id ?? '')),
    impact: impactOf(scene, outcome),
    owners: [joined?.id, ...outcome.changed.map(({ id }) => id)],
  };
}

/** Those that wait for this fighter's choices and dice. */
export function shotsAt(snapshot: Snapshot, { scene, joined }: Situation): Incoming[] {
  if (!joined) return openShots(snapshot, scene.actor.id);
  return incomingAt(snapshot, joined).filter(({ shot }) => shot);
}

interface Resolved {
  action: Action;
  outcome: Outcome;
  incoming: Incoming | undefined;
}

function putOutcome(draft: Draft, situation: Situation, resolved: Resolved): Aftermath | undefined {
  const { scene, encounter } = situation;
  const { action, outcome, incoming } = resolved;
  const latest = new Map(outcome.changed.map((fighter) => [fighter.id, fighter]));
  const actor = latest.get(scene.actor.id) ?? scene.actor;
  if (actor.kind === 'guest' && actor.sheet !== scene.actor.sheet) {
    throw new Refusal(`That is on ${actor.name}’s sheet, which is kept on their own phone.`);
  }
  if (encounter) {
    const marked = withTraces(draft.now, encounter, scene.actor, resolved);
    return putActed(draft, { encounter: marked, scene, actionId: action.id, outcome, incoming });
  }

  putFighters(draft, [...latest.values()], { words: outcome.summary, inPlaceOf: incoming?.id });
  const { id, place } = actor;
  // In a referee's fight, the place goes with the deed.
  if (!scene.id && !isSame(place, draft.now.loneSeats.get(id)?.place ?? {})) {
    draft.put('loneSeats', { id, place });
  }
  return undefined;
}

/** What the referee enters by hand may also be on its way from a player's phone. */
function withTraces(
  snapshot: Snapshot,
  encounter: Encounter,
  { id, kind }: Situation['scene']['actor'],
  { action, incoming }: Resolved,
): Encounter {
  const begun = takesGo(action) ? { ...encounter, isUnderWay: true } : encounter;
  if (snapshot.hosts.size === 0) return begun;
  const rev = revisionOf(snapshot);
  if (takesGo(action) && kind !== 'npc') return withSeat(begun, id, { spokenFor: rev });
  const isByHand = action.id === 'hit' && !incoming && kind !== 'guest';
  return isByHand ? withSeat(begun, id, { hitByHand: rev }) : begun;
}

/** On the referee's phone. A guest's own phone has yet to hear, even of a miss. */
function closeShot(draft: Draft, { scene, encounter }: Situation, resolved: Resolved): void {
  const { action, outcome, incoming } = resolved;
  if (!incoming) return;
  const { id } = incoming;
  if (scene.actor.kind !== 'guest') {
    draft.remove('incoming', id);
    return;
  }
  if (!resolvedFor(draft.now, id)) {
    const words = outcome.summary;
    sendIncoming(draft, { targetId: scene.actor.id, words, change: NO_CHANGE, inPlaceOf: id });
  }
  const told = encounter && storyOf({ encounter, scene, actionId: action.id, outcome, incoming });
  draft.put('incoming', { ...required(resolvedFor(draft.now, id)), told });
}
