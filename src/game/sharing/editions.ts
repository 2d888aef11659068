// One phone writes each board and report, and numbers it by its own commits. No clock comes into it.
import { stampOf } from '../checksum';
import type { Draft } from '../draft';
import type { Records } from '../records';
import { floorOf, type Snapshot } from '../snapshot';

export type Keys = Pick<Records['keys'], 'public' | 'private'>;

export interface Edition {
  rev: number;
  writer?: string | undefined;
}

/** 132 bits: nobody can find a second key that begins so. */
const ID_LENGTH = 22;
const TAG_LENGTH = 4;
/** In commits: more than a long night's. */
const LEAD = 10_000;

export function idOfKey(publicKey: string): string {
  return publicKey.slice(0, ID_LENGTH);
}

/** Enough to tell one table's players apart on screen. It proves nothing. */
export function tagOf(key: string): string {
  return key.slice(0, TAG_LENGTH);
}

/** The id of this phone's keys. They are `spare`, if it has none yet. */
export function ownKeys(draft: Draft, spare: Keys): string {
  const [id = idOfKey(spare.public)] = draft.now.keys.keys();
  if (!draft.now.keys.has(id)) draft.note('keys', { ...spare, id, rev: 0 });
  return id;
}

/** A restore makes this another writer, since it has forgotten what it wrote. */
export function writerOf({ phone }: Snapshot, keysId = ''): string {
  return tagOf(keysId) + stampOf([phone.id, phone.restores ?? 0]).toString(36);
}

/** Written with this phone's keys by another phone, since this one last took over. */
export function isRivals(snapshot: Snapshot, keysId: string, { rev, writer }: Edition): boolean {
  const isOthers = writer !== writerOf(snapshot, keysId) && writer?.startsWith(tagOf(keysId));
  return isOthers === true && rev > floorOf(snapshot);
}

/** From now on, this phone's records come after one that another phone wrote. */
export function goAbove(draft: Draft, keysId: string, rev: number): void {
  const keys = draft.now.keys.get(keysId);
  if (keys) draft.note('keys', { ...keys, rev: Math.max(floorOf(draft.now), rev) });
}

/** The rival may have written more than this phone has seen, and the question is asked only once. */
export function takeOverFrom(draft: Draft, keysId: string, rival: number | undefined): void {
  if (rival !== undefined) goAbove(draft, keysId, Math.min(rival + LEAD, Number.MAX_SAFE_INTEGER));
}

/** Whether this very phone has chosen to be at a live table. */
export function isLive(snapshot: Snapshot, { live }: Pick<Records['hosts'], 'live'>): boolean {
  return live?.chosenBy === writerOf(snapshot);
}
