// A referee's board, as a joined phone reads it.
import type { Records } from '../records';
import type { Snapshot } from '../snapshot';

export type Joined = Records['boards'];
export type Board = NonNullable<Joined['board']>;
export type NpcSeat = Board['npcs'][number];
export type PlayerSeat = Board['players'][number];
export type Incoming = Board['incoming'][number];
export type News = Board['news'][number];
export type Deed = Records['deeds'];
export type Doing = NonNullable<Deed['doing']>;

/** Stands for a hidden NPC in `now`. */
export const REFEREE = 'referee';

interface Named {
  id: string;
  name: string;
}

export function isNamesake(one: Named, other: Named): boolean {
  return one.name.trim().toLowerCase() === other.name.trim().toLowerCase();
}

/** Until a player has reported, that is the seat of a paper stand-in of their name. */
export function ownSeat({ players }: Board, character: Named): PlayerSeat | undefined {
  return (
    players.find(({ id }) => id === character.id) ??
    players.find((seat) => !seat.heard && isNamesake(seat, character))
  );
}

/** The table on the Fight screen, while this character is playing at it. */
export function joinedAs(snapshot: Snapshot, characterId: string): Joined | undefined {
  const joined = snapshot.boards.get(snapshot.phone.fight ?? '');
  return joined?.characterId === characterId && !joined.hasLeft ? joined : undefined;
}

export function oldestFirst<Dated extends { rev: number }>(records: Iterable<Dated>): Dated[] {
  return [...records].sort((a, b) => a.rev - b.rev);
}

export function deedsAt(snapshot: Snapshot, { id, characterId }: Joined): Deed[] {
  const all = oldestFirst(snapshot.deeds.values());
  return all.filter(({ boardId, actorId }) => boardId === id && actorId === characterId);
}

export function isPending({ verdict, isUndone }: Deed): boolean {
  return !verdict && !isUndone;
}

/** What was done to the character, and that this phone has not yet dealt with. */
export function incomingAt(snapshot: Snapshot, joined: Joined): Incoming[] {
  const standing = deedsAt(snapshot, joined).filter(({ counts }) => counts);
  const closed = standing.flatMap(({ incomingId }) => incomingId ?? []);
  return (joined.board?.incoming ?? []).filter(
    ({ id, targetId, inPlaceOf = id }) =>
      targetId === joined.characterId && !closed.includes(id) && !closed.includes(inPlaceOf),
  );
}
