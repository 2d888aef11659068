// What phones have told each other about a character or a table goes when that does.
import type { Draft } from './draft';
import { isPending } from './sharing/board';
import { unreadableAt } from './snapshot';

/** All but what keeps a hit from counting twice, or a removed player out, should they come back. */
export function discardLeftovers(draft: Draft): void {
  const { now } = draft;
  const isGone = (kind: 'characters' | 'boards', id: string): boolean =>
    !now[kind].has(id) && !unreadableAt(now, { kind, id });

  for (const deed of now.deeds.values()) {
    const isOwed = deed.incomingId !== undefined && isPending(deed);
    const isOver = isGone('boards', deed.boardId) && !isOwed;
    if (isOver || isGone('characters', deed.actorId)) draft.discard('deeds', deed.id);
  }
  for (const kind of ['incoming', 'attacks'] as const) {
    for (const { id, targetId } of now[kind].values()) {
      if (isGone('characters', targetId)) draft.discard(kind, id);
    }
  }
  for (const { id, isRemoved } of now.guests.values()) {
    if (isGone('characters', id) && !isRemoved) draft.discard('guests', id);
  }
  const isUnderWay = [...now.hosts.values()].some(
    ({ fightId }) => now.encounters.get(fightId)?.stage === 'fighting',
  );
  for (const { id, guestId, incomingId } of now.answers.values()) {
    const mayComeAgain = isUnderWay && incomingId === undefined;
    if (isGone('characters', guestId) && !mayComeAgain) draft.discard('answers', id);
  }
}
