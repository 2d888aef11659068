import { KINDS } from '../exchange/records';
import { isSame, nextRevision } from '../rules/core/schema';
import type { Swap } from './database';
import { type Keyed, recall, write } from './memory';

/**
 * Puts each `other` in place of its stored record, and returns the swaps that would reverse it.
 * A gesture, its undo and its redo are all this one operation.
 */
export async function swapIn(swaps: Swap[]): Promise<Swap[]> {
  const reversed: Swap[] = [];
  for (const kind of KINDS) {
    const ofKind = swaps.filter((swap) => swap.kind === kind);
    if (ofKind.length === 0) continue;
    const ids = ofKind.map(({ id }) => id);
    const stored = await recall(kind, ids);
    const puts: Keyed[] = [];
    const removals: string[] = [];
    for (const [index, swap] of ofKind.entries()) {
      const current = stored[index];
      const next = swap.adopted ? swap.other : revised(swap.other, current);
      if (isSame(next, current)) continue;
      if (next === undefined) removals.push(swap.id);
      else puts.push(next as Keyed);
      reversed.push({ ...swap, other: current });
    }
    if (puts.length + removals.length > 0) await write(kind, puts, removals);
  }
  return reversed;
}

/** Revisions only ever rise, so that another phone takes an undo as news. */
function revised(record: unknown, current: unknown): unknown {
  if (record === undefined) return undefined;
  if (current !== undefined && isSame({ ...record, rev: revisionOf(current) }, current))
    return current;
  return { ...record, rev: nextRevision(revisionOf(record), revisionOf(current)) };
}

function revisionOf(record: unknown): number {
  const rev = (record as { rev?: unknown } | undefined)?.rev;
  return typeof rev === 'number' ? rev : 0;
}
