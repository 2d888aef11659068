// Deeds that only concern the player, such as a hit that they took. The referee takes them as told.

import type { Outcome } from '../../rules/contracts/action';
import type { Fighter } from '../../rules/contracts/fighter';
import { isSame } from '../../rules/core/stored';
import { noRoom } from '../../rules/cyberpunk/order/hex/room';
import { withToken } from '../../rules/map/placing';
import type { Done } from '../apply';
import type { Draft } from '../draft';
import { seatOf, turnIdOf, withPlaces } from '../encounter';
import { required } from '../refusal';
import type { Snapshot } from '../snapshot';
import { charged, costOf } from '../turns';
import { answerTo, type Case, caseOf, stepOf } from './answering';
import { type Answer, type ReportedDeed, verdictOf } from './answers';
import type { Doing } from './board';
import { resolvedFor } from './incoming';
import { putActed, storyOf, withoutStory } from './outcomes';

/** It stands whatever the turn. With an `old` answer, the player has undone it. */
export function takeAsTold(draft: Draft, current: Case, old: Answer | undefined): Done | undefined {
  const { encounter, fight, guest, deed } = current;
  const { doing } = deed;
  if (old) return takeBack(draft, current, old);
  const answer = {
    ...answerTo(current, deed.verdict ?? 'done'),
    isOwn: !deed.verdict || !!deed.incomingId,
  };
  if (isClosedAlready(draft.now, deed)) {
    draft.noteLatest('answers', {
      ...answer,
      verdict: 'refused',
      why: 'That was counted already.',
    });
    return undefined;
  }
  const actor = fight.fighters.find(({ id }) => id === guest.id);
  const isInFight = actor && encounter.stage === 'fighting' && doing?.fightId === encounter.id;
  // Where the referee has resolved the same shot, the player's version is told in its place.
  const resolved = resolvedFor(draft.now, deed.incomingId);
  const outcome = isInFight && asTold(current, doing, resolved !== undefined);
  if (!outcome) {
    draft.noteLatest('answers', answer);
    return undefined;
  }

  const incoming = draft.now.incoming.get(deed.incomingId ?? '');
  const isThisTurn = doing.turnId === turnIdOf(encounter);
  const actionId = isThisTurn ? doing.actionId : '';
  const fallen = doing.hasFallen ? [actor.id] : [];
  // Once it is answered, the tally no longer holds the referee's version of the wound.
  draft.putLatest('answers', answer);
  const answered = caseOf(draft.now, guest, deed).fight;
  const own = required(answered.fighters.find(({ id }) => id === guest.id));
  const to = outcome.changed[0]?.place;
  if (resolved?.told) draft.put('incoming', { ...resolved, told: undefined });
  const acted = {
    encounter: withoutStory(encounter, resolved?.told),
    scene: { ...answered, actor: own },
    actionId,
    outcome: { ...outcome, changed: to ? [{ ...own, place: to }] : [] },
    incoming,
    fallen,
  };
  putActed(draft, acted);
  const moved = to && { turnId: turnIdOf(encounter), from: actor.place, to };
  draft.putLatest('answers', { ...answer, moved, told: storyOf(acted) });
  const details = resolved && ['Their own result counts, in place of yours'];
  return { ...stepOf(draft.now, current, doing.said), details, workings: [] };
}

/** By another deed: the character has been on two phones, or an undo crossed with a redo. */
function isClosedAlready(snapshot: Snapshot, { incomingId, verdict }: ReportedDeed): boolean {
  if (!incomingId || verdict) return false;
  const shotOf = (id = ''): string => snapshot.incoming.get(id)?.inPlaceOf ?? id;
  return [...snapshot.answers.values()].some(
    (other) =>
      verdictOf(snapshot, other) === 'done' && shotOf(other.incomingId) === shotOf(incomingId),
  );
}

/** Undefined where the encounter has nothing to learn from it. */
function asTold(
  { encounter, fight, guest }: Case,
  doing: Doing,
  isPaidFor: boolean,
): Outcome | undefined {
  const actor = required(fight.fighters.find(({ id }) => id === guest.id));
  const { from, place, token, said, actionId, hasDefended } = doing;
  const isThisTurn = doing.turnId === turnIdOf(encounter);
  const followsOn = from.place
    ? isSame(from.place, actor.place)
    : fight.order.queue(fight).unrolled.includes(actor.id);
  // The referee may have moved them on meanwhile, which does not make a defence free.
  const cost = from.place && !isPaidFor ? costOf(fight, from.place, place) : 0;
  const after = followsOn ? { ...actor, place } : charged(fight, actor, cost);
  const moves = isThisTurn && !isSame(after.place, actor.place);
  const { map } = encounter;
  const isElsewhere = isThisTurn && map && token && !isSame(token, from.token);
  const steps = isElsewhere && !noRoom(fight, map, actor.id, token.hex);
  const seen = doing.seen.filter(({ targetId }) => targetId === actor.id);
  if (!moves && !steps && seen.length === 0 && actionId !== 'upkeep') return undefined;
  return {
    summary: said,
    changed: moves ? [after] : [],
    clock: isThisTurn && hasDefended ? { lastDefender: actor.id } : undefined,
    map: steps ? withToken(map, actor.id, token) : undefined,
    seen,
  };
}

/** The player has undone it. A hit that it closed waits again, and is no longer news. */
function takeBack(draft: Draft, current: Case, answer: Answer): Done | undefined {
  const { id, moved, told, verdict } = answer;
  draft.forget('answers', id);
  if (verdict !== 'done') return undefined;
  const encounter = withoutStory(current.encounter, told);
  const refunded = moved && movedBack(current, moved);
  if (encounter === current.encounter && !refunded) return undefined;
  draft.put('encounters', withPlaces(encounter, refunded ? [refunded] : []));
  return stepOf(draft.now, current, refunded ? 'Took back a defence' : 'Took back a hit');
}

function movedBack(
  { encounter, fight, guest }: Case,
  { turnId, from, to }: NonNullable<Answer['moved']>,
): Fighter | undefined {
  const actor = fight.fighters.find(({ id }) => id === guest.id);
  if (!actor || turnId !== turnIdOf(encounter)) return undefined;
  const isAsLeft = isSame(to, seatOf(encounter, guest.id)?.place);
  return isAsLeft ? { ...actor, place: from } : charged(fight, actor, costOf(fight, to, from));
}
