import { beforeEach } from 'vitest';
import { KINDS } from '../../src/exchange/records';
import { commit, writeOnce } from '../../src/store/commit';
import { db, rawTable } from '../../src/store/database';
import { write } from '../../src/store/memory';
import { newId } from '../../src/store/random';
import { read } from '../../src/store/reader';

export async function emptyDatabase() {
  await Promise.all(db.tables.map((table) => table.clear()));
}

beforeEach(emptyDatabase);

export const tap = (gesture) => commit(newId(), gesture);
export const look = async (query) => (await read(query)).value;

/** Every record, without the revisions that undo raises. */
export async function everything() {
  const tables = await Promise.all(KINDS.map((kind) => rawTable(kind).toArray()));
  return tables.map((records) => records.map(({ rev: _, ...record }) => record));
}

/** Stores records just as they are, however damaged. */
export const plant = (kind, ...records) => writeOnce(newId(), () => write(kind, records));
