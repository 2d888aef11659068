// What a joined player does, kept on their phone for the referee to answer.

import type { Action, Outcome } from '../../rules/contracts/action';
import type { Scene } from '../../rules/contracts/scene';
import type { Form, Values } from '../../rules/core/form';
import { isSame, MAX_WORDS } from '../../rules/core/stored';
import type { Attempt } from '../attempt';
import type { Draft } from '../draft';
import { fallenIn } from '../referee/summary';
import { Refusal } from '../refusal';
import type { Snapshot } from '../snapshot';
import { type Deed, deedsAt, type Incoming, incomingAt, type Joined } from './board';
import { changeBetween } from './change';
import { takesGo } from './go';

/** The referee's phone must not fall back to another, as it might to a default. */
export const PINNED = ['target', 'weapon', 'patient'];

/** They settle something that the referee is waiting for, whatever else they change. */
const AWAITED = ['hit', 'upkeep'];

interface Done {
  joined: Joined;
  scene: Scene;
  action: Action;
  form: Form;
  attempt: Attempt;
  outcome: Outcome;
}

export function noteDeed(draft: Draft, done: Done): void {
  const { joined, scene, action, attempt, outcome } = done;
  const { board } = joined;
  const { actor } = scene;
  const { incomingId, answers } = attempt;
  if (!board) return;
  if (takesGo(action) && incomingAt(draft.now, joined).some(({ shot }) => shot)) {
    throw new Refusal('Something is waiting for your dice. Settle that first.');
  }

  const { place, condition } = outcome.changed.findLast((one) => one.id === actor.id) ?? actor;
  const change = changeBetween(actor.condition, condition);
  const shots = (outcome.shots ?? []).filter(({ target }) => target);
  const seen = outcome.seen ?? [];
  const movesOn = !isSame(place, actor.place) || outcome.map || outcome.clock || takesGo(action);
  const isOwnBusiness = incomingId !== undefined || AWAITED.includes(action.id);
  const isReplayed = !isOwnBusiness && (movesOn || shots.length > 0);
  const isNews = isOwnBusiness || isReplayed || change.after.wounds;
  if (!isNews || (board.stage !== 'fighting' && !incomingId)) return;

  const token = scene.map?.tokens[actor.id];
  const doing: Deed['doing'] = {
    fightId: board.fightId,
    turnId: scene.clock && board.turnId,
    boardRev: board.rev,
    wasNow: board.now.includes(actor.id),
    actionId: action.id,
    said: outcome.summary.slice(0, MAX_WORDS),
    place,
    token: outcome.map?.tokens[actor.id] ?? token,
    shots,
    seen,
    hasDefended: outcome.clock?.lastDefender === actor.id,
    hasFallen: fallenIn(scene, outcome).includes(actor.id) || undefined,
    from: { place: actor.place, token },
    replay: isReplayed
      ? { condition: actor.condition, values: pinned(done.form), answers }
      : undefined,
  };
  const where = { boardId: joined.id, actorId: actor.id };
  draft.putLatest('deeds', {
    id: draft.newId(),
    ...where,
    incomingId,
    doing,
    change,
    counts: true,
  });
}

function pinned({ settings, picked }: Form): Values {
  const chosen = PINNED.flatMap(
    (field) => picked[field]?.choices.map(({ id }) => [field, id]) ?? [],
  );
  return { ...settings, ...Object.fromEntries(chosen) };
}

/** A wound that the player entered by hand, and that may be this one. */
export function likelySame(
  snapshot: Snapshot,
  joined: Joined,
  incoming: Incoming,
): Deed | undefined {
  const { shot, change, heard, turnId } = incoming;
  if (change ? !change.after.wounds : shot?.actionId) return undefined;
  const deeds = deedsAt(snapshot, joined).filter(({ counts }) => counts);
  const matched = deeds.map(({ sameAs }) => sameAs);
  return deeds.find(({ id, rev, doing, incomingId, change }) => {
    if (!doing || doing.replay || incomingId || matched.includes(id)) return false;
    const isHit = doing.actionId === 'hit' || (change.after.wounds && doing.actionId !== 'upkeep');
    const wasUnheard = rev > heard && doing.fightId === joined.board?.fightId;
    return isHit && (wasUnheard || (shot && doing.turnId === turnId));
  });
}
