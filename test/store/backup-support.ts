import 'fake-indexeddb/auto';
import { readBackupText } from '../../src/exchange/backup/format';
import { snapshotOfPhone, textOfSnapshot } from '../../src/store/backup';
import { commit } from '../../src/store/commit';
import { db } from '../../src/store/database';
import { newId } from '../../src/store/random';
import { read } from '../../src/store/reader';

export const tap = (gesture) => commit(newId(), gesture);
export const look = async (query) => (await read(query)).value;
export const everything = async () => (await look(snapshotOfPhone)).stored;
export const wipe = () => Promise.all(db.tables.map((table) => table.clear()));

export async function backUp(query = snapshotOfPhone) {
  return readBackupText(textOfSnapshot(await look(query), 0));
}
