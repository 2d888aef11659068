// Deeds that only concern the player, such as a hit that they took. The referee takes them as told.

import type { Outcome } from '../../rules/contracts/action';
import { isSame } from '../../rules/core/stored';
import { noRoom } from '../../rules/cyberpunk/order/hex/room';
import { withToken } from '../../rules/map/placing';
import type { Done } from '../apply';
import type { Draft } from '../draft';
import { seatOf, turnIdOf, withPlaces } from '../encounter';
import { required } from '../refusal';
import type { Snapshot } from '../snapshot';
import { answerTo, type Case, stepOf } from './answering';
import { type Answer, type ReportedDeed, verdictOf } from './answers';
import type { Doing } from './board';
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
  const outcome = isInFight && asTold(current, doing);
  if (!outcome) {
    draft.noteLatest('answers', answer);
    return undefined;
  }

  const incoming = draft.now.incoming.get(deed.incomingId ?? '');
  const isThisTurn = doing.turnId === turnIdOf(encounter);
  const actionId = isThisTurn ? doing.actionId : '';
  const fallen = doing.hasFallen ? [actor.id] : [];
  const acted = { encounter, scene: { ...fight, actor }, actionId, outcome, incoming, fallen };
  putActed(draft, acted);
  const story = storyOf(acted);
  const told = story && { fightId: encounter.id, ...story };
  const to = outcome.changed[0]?.place;
  const moved = to && { turnId: turnIdOf(encounter), from: actor.place, to };
  draft.putLatest('answers', { ...answer, moved, told });
  return { ...stepOf(draft.now, current, doing.said), workings: [] };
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
function asTold({ encounter, fight, guest }: Case, doing: Doing): Outcome | undefined {
  const actor = required(fight.fighters.find(({ id }) => id === guest.id));
  const { from, place, token, said, actionId, hasDefended } = doing;
  const isThisTurn = doing.turnId === turnIdOf(encounter);
  const followsOn = from.place
    ? isSame(from.place, actor.place)
    : fight.order.queue(fight).unrolled.includes(actor.id);
  const moves = isThisTurn && followsOn && !isSame(place, actor.place);
  const { map } = encounter;
  const isElsewhere = isThisTurn && map && token && !isSame(token, from.token);
  const steps = isElsewhere && !noRoom(fight, map, actor.id, token.hex);
  const seen = doing.seen.filter(({ targetId }) => targetId === actor.id);
  if (!moves && !steps && seen.length === 0 && actionId !== 'upkeep') return undefined;
  return {
    summary: said,
    changed: moves ? [{ ...actor, place }] : [],
    clock: isThisTurn && hasDefended ? { lastDefender: actor.id } : undefined,
    map: steps ? withToken(map, actor.id, token) : undefined,
    seen,
  };
}

/** The player has undone it. A hit that it closed waits again, and is no longer news. */
function takeBack(draft: Draft, current: Case, answer: Answer): Done | undefined {
  const { id, moved, told, verdict } = answer;
  const { fight, guest } = current;
  draft.forget('answers', id);
  if (verdict !== 'done') return undefined;
  const isTold = told?.fightId === current.encounter.id;
  const encounter = isTold ? withoutStory(current.encounter, told) : current.encounter;
  const actor = fight.fighters.find((fighter) => fighter.id === guest.id);
  const isAsLeft =
    moved?.turnId === turnIdOf(encounter) && isSame(moved.to, seatOf(encounter, guest.id)?.place);
  const movedBack = actor && isAsLeft ? [{ ...actor, place: moved.from }] : [];
  if (!isTold && movedBack.length === 0) return undefined;
  draft.put('encounters', withPlaces(encounter, movedBack));
  return stepOf(
    draft.now,
    current,
    movedBack.length > 0 ? 'Took back a defence' : 'Took back a hit',
  );
}
