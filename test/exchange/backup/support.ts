import { wholePhone } from '../../../src/exchange/backup/contents';
import { readBackupText, writeBackup } from '../../../src/exchange/backup/format';
import { compare } from '../../../src/game/bundles';
import { KINDS } from '../../../src/game/records';
import { packedLog } from '../../../src/store/whole-log';

export async function backupText(phone) {
  await phone.store.loadArmoury();
  const log = await packedLog(phone.db.log);
  return writeBackup({ ...wholePhone(phone.snapshot), log }, 0).text;
}

export const backUp = async (phone) => readBackupText(await backupText(phone));

export const restore = (phone, backup, answers = {}) =>
  phone.tap({ type: 'restore', backup, answers });

export async function standing(phone, backup, kind = 'characters') {
  await phone.store.loadArmoury();
  return compare(backup, phone.snapshot).find((bundle) => bundle.kind === kind).standing;
}

export const BACKED_UP = KINDS.filter((kind) => kind !== 'habits');

export async function storedRecords({ db }) {
  const lists = BACKED_UP.map(async (kind) => [kind, await db.table(kind).toArray()]);
  return Object.fromEntries(await Promise.all(lists));
}

/** Writes behind the app's back, and resolves to the phone after a reload. */
export async function planted(phone, records) {
  for (const [kind, list] of Object.entries(records)) await phone.db.table(kind).bulkPut(list);
  const reloaded = await phone.anotherTab();
  await reloaded.store.audit();
  return reloaded;
}
