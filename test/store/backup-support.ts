import 'fake-indexeddb/auto';
import { readBackupText } from '../../src/exchange/backup/format';
import { snapshotOfPhone, textOfSnapshot } from '../../src/store/backup';
import { look } from '../support/store';

export const storedRecords = async () => (await look(snapshotOfPhone)).stored;

export async function backUp(query = snapshotOfPhone) {
  return readBackupText(textOfSnapshot(await look(query), 0));
}
