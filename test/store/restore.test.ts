import { seeded } from '../support/seeded';
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBackupText } from '../../src/exchange/backup/format';
import { KINDS } from '../../src/exchange/records';
import { FRESH } from '../../src/rules/contracts/state';
import { starters } from '../../src/rules/cyberpunk/sheet/starters';
import { snapshotOfCharacter, snapshotOfPhone, textOfSnapshot } from '../../src/store/backup';
import { createCharacter, editCharacter } from '../../src/store/characters';
import { endEncounter } from '../../src/store/encounters';
import { undo } from '../../src/store/history';
import { compareWithPhone, restore } from '../../src/store/restore';
import { sampleFight } from '../../src/store/sample-fight';
import { activeCharacter, openEncounter } from '../../src/store/scenes';
import { anyPhone } from '../exchange/backup/arbitrary';
import { emptyDatabase, everything, look, plant, tap } from '../support/store';
import { backUp, storedRecords } from './backup-support';

async function vesper() {
  await tap(createCharacter(starters.sample, 'fnff3'));
  return look(activeCharacter);
}

const rename = (id, name) => tap(editCharacter(id, name, (old) => ({ ...old, name })));
const spendLuck = (id, luckSpent) =>
  tap(async (draft) => {
    draft.put('conditions', { id, rev: 0, state: { ...FRESH, luckSpent } });
    return { name: 'Luck' };
  });

async function standing(backup, kind = 'characters') {
  const bundles = await look((reader) => compareWithPhone(reader, backup));
  return bundles.find((bundle) => bundle.kind === kind).standing;
}

test('a backup of every kind of record restores into an empty database as equal data', async () => {
  const roundTrip = fc.asyncProperty(anyPhone, async (records) => {
    await emptyDatabase();
    const empty = await storedRecords();
    for (const kind of KINDS) await plant(kind, ...records[kind]);
    const before = await storedRecords();
    const backup = await backUp();
    await emptyDatabase();

    await tap(restore(backup, {}));
    expect(await storedRecords()).toEqual(before);
    await undo('one undo');
    expect(await storedRecords()).toEqual(empty);
  });
  await fc.assert(roundTrip, seeded(25));
}, 0);

test('a restored phone opens on the same character and fight', async () => {
  await tap(sampleFight(starters, 'fnff3'));
  const before = [await look(activeCharacter), await look(openEncounter)];
  const backup = await backUp();
  await emptyDatabase();
  await tap(restore(backup, {}));
  expect([await look(activeCharacter), await look(openEncounter)]).toEqual(before);
});

describe('what the phone also holds', () => {
  test('stays when it is newer', async () => {
    const { id } = await vesper();
    const backup = await backUp();
    await rename(id, 'Newer');
    expect(await standing(backup)).toBe('behind');
    await tap(restore(backup, {}));
    expect((await look(activeCharacter)).name).toBe('Newer');
  });

  test.each([
    [['There'], 'diverged'],
    [['There', 'There again'], 'ahead'],
  ])('stays when both were edited apart: %j is %s', async (names, expected) => {
    const { id } = await vesper();
    const common = await backUp();
    for (const name of names) await rename(id, name);
    const elsewhere = await backUp();
    await emptyDatabase();
    await tap(restore(common, {}));
    await rename(id, 'Here');

    expect(await standing(elsewhere)).toBe(expected);
    await tap(restore(elsewhere, {}));
    expect((await look(activeCharacter)).name).toBe('Here');
  });

  test('is replaced on request, wounds and all, at a revision above both', async () => {
    const { id } = await vesper();
    const backup = await backUp();
    await rename(id, 'Newer');
    await spendLuck(id, 2);
    await tap(restore(backup, { [`characters/${id}`]: 'theirs' }));
    const { characters, conditions } = await storedRecords();
    expect(characters).toMatchObject([{ name: 'Vesper', rev: 3 }]);
    expect(conditions).toEqual([]);
  });

  test('can be kept beside a character file, whose copy goes into Play', async () => {
    const own = await vesper();
    await spendLuck(own.id, 2);
    const file = await backUp((reader) => snapshotOfCharacter(reader, own));
    await tap(restore(file, { [`characters/${own.id}`]: 'both' }));
    const copy = await look(activeCharacter);
    expect(copy).toMatchObject({ name: 'Vesper copy', sheet: own.sheet, tableId: own.tableId });
    expect((await storedRecords()).conditions.map(({ state }) => state.luckSpent)).toEqual([2, 2]);
  });

  test('an ended encounter that is kept does not get its NPCs back', async () => {
    await tap(sampleFight(starters, 'fnff3'));
    const backup = await backUp();
    await tap(endEncounter((await look(openEncounter)).id));
    await tap(restore(backup, {}));
    expect(await look((reader) => reader.characters('npc'))).toEqual([]);
  });
});

describe('a record that cannot be read', () => {
  const broken = { id: 'broken', rev: 4, name: 'Rook', sheet: 'scrambled' };

  test('is named on restoring, and the rest come back', async () => {
    await vesper();
    await plant('characters', broken);
    const backup = await backUp();
    expect(backup.unreadable).toEqual([
      expect.stringMatching(/^Rook, in characters: “tableId” is missing/),
    ]);
    await emptyDatabase();
    await tap(restore(backup, {}));
    expect((await storedRecords()).characters).toMatchObject([{ name: 'Vesper' }]);
  });

  test('is replaced by the sound copy in an earlier backup, and Undo brings it back', async () => {
    const { id } = await vesper();
    const backup = await backUp();
    await plant('characters', { ...broken, id });
    expect(await standing(backup)).toBe('unreadable');
    await tap(restore(backup, {}));
    expect((await look(activeCharacter)).name).toBe('Vesper');
    await undo('once');
    expect((await storedRecords()).characters).toEqual([{ ...broken, id }]);
  });
});

describe('Replace all, from a damaged file', () => {
  async function replaceAll(spoil) {
    const file = JSON.parse(textOfSnapshot(await look(snapshotOfPhone), 0));
    spoil(file.records);
    const backup = readBackupText(JSON.stringify(file));
    const bundles = await look((reader) => compareWithPhone(reader, backup));
    await tap(restore(backup, Object.fromEntries(bundles.map(({ key }) => [key, 'theirs']))));
  }

  test.each([
    ['a character', ({ characters }) => characters.find(({ kind }) => kind === 'player')],
    ['an NPC', ({ characters }) => characters.find(({ kind }) => kind === 'npc')],
    ['a condition', ({ conditions }) => conditions[0]],
    ['an encounter', ({ encounters }) => encounters[0]],
  ])('leaves the phone’s sound copy of %s', async (_, pick) => {
    await tap(sampleFight(starters, 'fnff3'));
    const before = await everything();
    for (const field of ['rev', 'id']) {
      await replaceAll((records) => Object.assign(pick(records), { [field]: null }));
      expect(await everything()).toEqual(before);
    }
  });
});

test('an armoury that came from the same pack on two phones is not doubled', async () => {
  const item = { rev: 1, about: '', type: 'weapon', item: starters.sample.sheet.weapons[0] };
  await plant('armoury', { ...item, id: 'there' });
  const backup = await backUp();
  await emptyDatabase();
  await plant('armoury', { ...item, id: 'here' });
  expect(await standing(backup, 'armoury')).toBe('same');
  await tap(restore(backup, {}));
  expect((await storedRecords()).armoury).toMatchObject([{ id: 'here' }]);
});

test('a character at the highest revision can still be edited', async () => {
  const own = await vesper();
  await plant('characters', { ...own, rev: Number.MAX_SAFE_INTEGER });
  await rename(own.id, 'Edited');
  expect((await look(activeCharacter)).name).toBe('Edited');
});
