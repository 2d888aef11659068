// A change to a condition that can be made, or taken back, after other changes have come between.

import type { Condition } from '../../rules/contracts/state';
import { isSame } from '../../rules/core/stored';
import type { Deed } from './board';

export type Change = Deed['change'];

type Identified = { id: unknown };

export const NO_CHANGE: Change = { before: {}, after: {} };

export function changeBetween(before: Condition, after: Condition): Change {
  const parts = Object.keys({ ...before, ...after }) as (keyof Condition)[];
  const changed = parts.filter((part) => !isSame(before[part], after[part]));
  const only = (condition: Condition): Change['before'] =>
    Object.fromEntries(changed.map((part) => [part, condition[part]]));
  return { before: only(before), after: only(after) };
}

export function inverse({ before, after, points }: Change): Change {
  return { before: after, after: before, points: points && -points };
}

export function withChange(condition: Condition, { before, after }: Change): Condition {
  return merged(condition, before, after) as Condition;
}

/** Counts move by as much as they did, lists gain and lose the same items, and the rest is set. */
function merged(mine: unknown, before: unknown, after: unknown): unknown {
  if (isSame(mine, before)) return after;
  if (isSame(before, after) && mine !== undefined) return mine;
  const sample = after ?? before;
  if (typeof sample === 'number') {
    return Math.max(0, Number(mine ?? 0) + Number(after ?? 0) - Number(before ?? 0));
  }
  if (typeof sample === 'boolean') {
    return Boolean(before) === Boolean(after) ? Boolean(mine) : Boolean(after);
  }
  if (Array.isArray(sample)) {
    const [own = [], was = [], is = []] = [mine, before, after] as (unknown[] | undefined)[];
    if (own.every(hasId) && was.every(hasId) && is.every(hasId)) return mergedById(own, was, is);
    const added = without(is, was).filter((item) => !own.includes(item));
    return [...without(own, without(was, is)), ...added];
  }
  if (typeof sample !== 'object' || sample === null) return after;

  // A first wound is taken back to no record at all, but the later wounds need a whole one.
  const sides = [mine, before, after ?? blank(before)];
  const [own, was, is] = sides as (Record<string, unknown> | undefined)[];
  const parts = Object.keys({ ...own, ...was, ...is });
  const entries = parts.map((part) => [part, merged(own?.[part], was?.[part], is?.[part])]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function hasId(item: unknown): item is Identified {
  return typeof item === 'object' && item !== null && 'id' in item;
}

/** An effect that both phones set is there once, and one that was ended here stays ended. */
function mergedById(own: Identified[], was: Identified[], is: Identified[]): Identified[] {
  const ids = new Set([...own, ...is].map(({ id }) => id));
  return [...ids].flatMap((id) => {
    const [mine, before, after] = [own, was, is].map((list) => list.find((one) => one.id === id));
    const isUntouched = isSame(before, after) || (before && !mine);
    return (isUntouched ? mine : after) ?? [];
  });
}

function blank(value: unknown): unknown {
  if (typeof value === 'number') return 0;
  if (typeof value === 'boolean') return false;
  if (Array.isArray(value)) return [];
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([part, inner]) => [part, blank(inner)]));
}

/** Each of `others` takes away one item like it. */
export function without<Item>(items: Item[], others: Item[]): Item[] {
  const left = [...items];
  for (const other of others) {
    const at = left.findIndex((item) => isSame(item, other));
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}
