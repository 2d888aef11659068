// The fixture is frozen. If a change breaks this, add a migration: never make the file anew.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackupText } from '../../src/exchange/backup/format';
import { restore } from '../../src/store/restore';
import { activeCharacter, openEncounter } from '../../src/store/scenes';
import { look, tap } from '../support/store';
import { storedRecords } from './backup-support';

const TEXT = readFileSync('test/fixtures/backup/format-1.json', 'utf8');

test('a format 1 backup restores whole', async () => {
  const backup = readBackupText(TEXT);
  expect(backup.damaged).toEqual([]);
  expect(backup.unreadable).toEqual([expect.stringMatching(/^Scrambled, in characters/)]);

  await tap(restore(backup, {}));
  expect(await storedRecords()).toMatchObject(JSON.parse(TEXT).records);
  expect((await look(activeCharacter)).name).toBe('Tallow');
  expect((await look(openEncounter)).stage).toBe('fighting');
});
