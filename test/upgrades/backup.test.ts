// The fixture of format 1 is frozen. If a change breaks this, mend the upgrade, never the file.
import { expect, test } from 'vitest';
import { readBackupText } from '../../src/exchange/backup/format';
import { compare } from '../../src/game/bundles';
import { activeCharacter, openEncounter } from '../../src/game/snapshot';
import { restore, standing, storedRecords } from '../exchange/backup/support';
import { newPhone } from '../support/phone';
import { fixture, fixtureText, format1, kept, keptKinds, kindNow, phoneOn } from './support';

const FILE = fixture('backup/format-1');
const withRecords = (records) => readBackupText(JSON.stringify({ ...FILE, records }));

test('a backup of format 1 restores whole', async () => {
  const backup = readBackupText(fixtureText('backup/format-1'));
  expect(backup.damaged).toEqual([]);
  expect(backup.unreadable).toEqual([expect.stringMatching(/^Scrambled, in characters/)]);

  const phone = await newPhone();
  await restore(phone, backup);
  const stored = await storedRecords(phone);
  for (const kind of keptKinds(Object.keys(FILE.records))) {
    expect(stored[kindNow(kind)]).toMatchObject(
      FILE.records[kind].map((record) => kept(kind, record)),
    );
  }
  expect(activeCharacter(phone.snapshot).name).toBe('Tallow');
  expect(openEncounter(phone.snapshot).stage).toBe('fighting');
  expect(openEncounter(phone.snapshot).seats[0].place.segments.total).toBe(22);
});

test('it gives just what the same phone’s database does, until that is edited', async () => {
  const backup = withRecords(FILE.records);
  const [upgraded, restored] = [await phoneOn(format1(FILE.records)), await newPhone()];
  await restore(restored, backup);
  expect(await storedRecords(restored)).toEqual(await storedRecords(upgraded));

  const { id } = FILE.records.characters[0];
  await upgraded.edit('characters', id, (old) => ({ ...old, name: 'Later' }));
  const differing = compare(backup, upgraded.snapshot).filter((one) => one.standing !== 'same');
  expect(differing).toMatchObject([{ id, standing: 'older' }]);
});

test.each([0, 1, 99])('a copy that differs is changed on both, at revision %i too', async (rev) => {
  const [character] = FILE.records.characters;
  const phone = await phoneOn(format1({ characters: [character] }));
  const backup = withRecords({ characters: [{ ...character, rev, name: 'Other' }] });
  expect(await standing(phone, backup)).toBe('diverged');
});
