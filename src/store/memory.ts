// A tap reads much the same records as the one before, and each trip to IndexedDB costs a slow phone
// milliseconds. So what was read is kept for as long as a stored stamp, which every write replaces,
// shows that it still stands. Another tab's write, or a failed one of ours, leaves a different stamp.
import Dexie, { type Transaction } from 'dexie';
import { rawTable, type Shelf } from './database';
import { newId } from './random';

interface Memory {
  stamp: unknown;
  /** By shelf and id. Undefined where it is known that there is no such record. */
  records: Map<string, unknown>;
}

export interface Keyed {
  id: string;
}

const STAMP = 'stamp';

let latest: Memory = { stamp: undefined, records: new Map() };
const inUse = new WeakMap<Transaction, Memory>();

/** Every transaction starts with this. */
export async function checkMemory(): Promise<void> {
  const stored = (await rawTable('preferences').get(STAMP)) as { value: unknown } | undefined;
  const stamp = stored?.value;
  if (stamp === undefined || stamp !== latest.stamp) latest = { stamp, records: new Map() };
  inUse.set(Dexie.currentTransaction, latest);
}

/** Unchecked records, as they are stored. */
export async function recall(shelf: Shelf, ids: string[]): Promise<unknown[]> {
  const records = recordsInUse();
  const missing = ids.filter((id) => !records.has(`${shelf}/${id}`));
  // Only one of Dexie's own promises keeps the caller inside its transaction.
  const stored = await (missing.length > 0
    ? rawTable(shelf).bulkGet(missing)
    : Dexie.Promise.resolve([]));
  for (const [index, id] of missing.entries()) records.set(`${shelf}/${id}`, stored[index]);
  return ids.map((id) => records.get(`${shelf}/${id}`));
}

/** The only way to write a record or a preference. */
export async function write(shelf: Shelf, puts: Keyed[], removals: string[] = []): Promise<void> {
  const records = new Map(recordsInUse());
  for (const record of puts) records.set(`${shelf}/${record.id}`, record);
  for (const id of removals) records.set(`${shelf}/${id}`, undefined);
  latest = { stamp: newId(), records };
  inUse.set(Dexie.currentTransaction, latest);
  await Promise.all([
    rawTable(shelf).bulkPut(puts),
    removals.length > 0 && rawTable(shelf).bulkDelete(removals),
    rawTable('preferences').put({ id: STAMP, value: latest.stamp }),
  ]);
}

function recordsInUse(): Map<string, unknown> {
  const memory = inUse.get(Dexie.currentTransaction);
  if (!memory) throw new Error('Records are read in a query, and written in a gesture.');
  return memory.records;
}
