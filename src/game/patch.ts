// An edit as data: only what was changed, so that it fits a record that has changed elsewhere.
import { isSame } from '../rules/core/stored';
import { Refusal } from './refusal';

/** Keys from the record down. In a list of rows, a row's id is its key. */
type Path = string[];

export type Patch =
  /** With no value, it removes what is there. */
  | { path: Path; value?: unknown }
  /** A stepper's tap, which counts whatever the number has become. */
  | { path: Path; by: number }
  | { path: Path; order: string[] };

interface Row {
  id: string;
}

type Fields = Record<string, unknown>;

export function patchesBetween(before: unknown, after: unknown, path: Path = []): Patch[] {
  if (before === after) return [];
  if (isRows(before) && isRows(after)) return rowPatches(before, after, path);
  if (!isFields(before) || !isFields(after)) {
    return isSame(before, after) ? [] : [{ path, value: after }];
  }
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].flatMap((key) => patchesBetween(before[key], after[key], [...path, key]));
}

/** A tap that moves a number by one is a step from wherever it stands. */
export function asSteps(patches: Patch[], before: unknown): Patch[] {
  return patches.map((patch) => {
    const from = patch.path.reduce(partOf, before);
    const to = 'value' in patch ? patch.value : undefined;
    const by = typeof from === 'number' && typeof to === 'number' ? to - from : 0;
    return Math.abs(by) === 1 ? { path: patch.path, by } : patch;
  });
}

/** The result is unchecked. */
export function patched<Value>(record: Value, patches: Patch[]): Value {
  return patches.reduce((whole, patch) => patchedAt(whole, patch.path, patch) as Value, record);
}

function rowPatches(before: Row[], after: Row[], path: Path): Patch[] {
  const patches = patchesBetween(byId(before), byId(after), path);
  const order = after.map(({ id }) => id);
  const added = Object.keys(byId(after)).filter((id) => !partOf(before, id));
  const kept = before.map(({ id }) => id).filter((id) => order.includes(id));
  return isSame([...kept, ...added], order) ? patches : [...patches, { path, order }];
}

function patchedAt(whole: unknown, [key, ...rest]: Path, patch: Patch): unknown {
  if (key === undefined) return valueAfter(whole, patch);
  if (isRows(whole)) {
    const old = partOf(whole, key);
    const row = patchedAt(old, rest, patch);
    const rows = old ? whole.map((one) => (one === old ? row : one)) : [...whole, row];
    return rows.filter((one) => one !== undefined);
  }
  if (!isFields(whole)) throw new Refusal('That has been removed since, so nothing was changed.');
  const fields = { ...whole, [key]: patchedAt(whole[key], rest, patch) };
  if (fields[key] === undefined) delete fields[key];
  return fields;
}

function valueAfter(value: unknown, patch: Patch): unknown {
  if ('by' in patch) return Number(value) + patch.by;
  if (!('order' in patch)) return patch.value;
  // Rows that were added elsewhere meanwhile go last.
  const rank = ({ id }: Row): number => patch.order.indexOf(id) + 1 || patch.order.length + 1;
  return isRows(value) ? value.toSorted((a, b) => rank(a) - rank(b)) : value;
}

function partOf(whole: unknown, key: string): unknown {
  if (isRows(whole)) return whole.find(({ id }) => id === key);
  return isFields(whole) ? whole[key] : undefined;
}

function byId(rows: Row[]): Fields {
  return Object.fromEntries(rows.map((row) => [row.id, row]));
}

function isRows(value: unknown): value is Row[] {
  return Array.isArray(value) && value.every((row) => typeof row?.id === 'string');
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
