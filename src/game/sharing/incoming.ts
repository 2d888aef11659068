// What the referee's phone has done to players, until their own phones have taken it.
import type { Condition } from '../../rules/contracts/state';
import type { Records } from '../records';
import type { Snapshot } from '../snapshot';
import { oldestFirst } from './board';
import { withChange } from './change';

export type StoredIncoming = Records['incoming'];

/** Oldest first. Where both the player and the referee have resolved a shot, the player's stands. */
export function openIncoming(snapshot: Snapshot, targetId: string): StoredIncoming[] {
  const all = [...snapshot.incoming.values()];
  const standing = all.filter((one) => one.targetId === targetId && !one.isWithdrawn);
  if (standing.length === 0) return [];
  const taken = takenIds(snapshot);
  const resolved = standing.map(({ inPlaceOf }) => inPlaceOf);
  return oldestFirst(standing).filter(
    ({ id, inPlaceOf = id }) => !taken.has(id) && !taken.has(inPlaceOf) && !resolved.includes(id),
  );
}

function takenIds({ answers }: Snapshot): Set<string | undefined> {
  const done = [...answers.values()].filter(({ verdict }) => verdict === 'done');
  return new Set(done.map(({ incomingId }) => incomingId));
}

/** What the referee made of a shot, in resolving it for its target. */
export function resolvedFor(
  { incoming }: Snapshot,
  shotId: string | undefined,
): StoredIncoming | undefined {
  const standing = [...incoming.values()].filter((one) => one.inPlaceOf && !one.isWithdrawn);
  return standing.find(({ inPlaceOf }) => inPlaceOf === shotId);
}

export function openShots(snapshot: Snapshot, targetId: string): StoredIncoming[] {
  return openIncoming(snapshot, targetId).filter(({ shot }) => shot);
}

/** A guest's condition as reported, with all that the referee has changed since. */
export function tallied(snapshot: Snapshot, guestId: string, reported: Condition): Condition {
  const changes = openIncoming(snapshot, guestId).flatMap(({ change }) => change ?? []);
  return changes.reduce(withChange, reported);
}
