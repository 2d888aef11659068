// The fixtures of today's format. They are frozen: a change of shape needs the next format.
import { expect, test } from 'vitest';
import { readBackupText } from '../../src/exchange/backup/format';
import { readLink } from '../../src/exchange/links/link';
import { checkRecord } from '../../src/game/check';
import { FORMAT, KINDS } from '../../src/game/records';
import { restore, storedRecords } from '../exchange/backup/support';
import { newPhone } from '../support/phone';
import { fixture, fixtureText, phoneOn } from './support';

const DATABASE = fixture(`database/version-${FORMAT}`);
const { stores } = DATABASE;

test.each(KINDS)('the database holds %s, in today’s shape', (kind) => {
  expect(stores[kind].rows).not.toEqual([]);
  for (const row of stores[kind].rows) expect(checkRecord(kind, row).value).toEqual(row);
});

test('the database opens, and its steps can be redone and undone', async () => {
  const phone = await phoneOn(DATABASE);
  const { characters, phone: own } = phone.snapshot;
  expect([...characters.values()]).toEqual(stores.characters.rows);
  await phone.redo(own.character);
  expect(phone.snapshot.characters.get(own.character).name).toBe('Zoë “夜” 🦊');
  for (const _step of stores.steps.rows) await phone.undo();
  // A report is its player's own, and no Undo takes it back.
  expect([...phone.snapshot.characters.values()]).toMatchObject([{ kind: 'guest' }]);
});

test('the backup restores that database, with its log', async () => {
  const backup = readBackupText(fixtureText(`backup/format-${FORMAT}`));
  const phone = await newPhone();
  await restore(phone, backup);
  for (const [kind, records] of Object.entries(await storedRecords(phone))) {
    const floor = kind === 'keys' && { rev: backup.revision };
    expect(records).toEqual(stores[kind].rows.map((row) => ({ ...row, ...floor })));
  }
  expect(backup.log).toEqual(stores.log.rows.map(({ seq: _seq, ...past }) => past));
});

test.each(Object.entries(fixture(`links/version-${FORMAT}`)))('a %s opens', (_, { url, holds }) => {
  expect(readLink(url).link).toEqual(holds);
});
