import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { oneCharacter } from '../../../src/exchange/backup/contents';
import { readBackupText, writeBackup } from '../../../src/exchange/backup/format';
import { compare } from '../../../src/game/bundles';
import { activeCharacter, charactersOf, openEncounter } from '../../../src/game/snapshot';
import { newPhone, startersFor } from '../../support/phone';
import { seeded } from '../../support/seeded';
import { anyPhone } from './arbitrary';
import { backUp, backupText, planted, restore, standing, storedRecords } from './support';

const { sample } = await startersFor('fnff3');
const inPlay = ({ snapshot }) => activeCharacter(snapshot);
const rename = (on, name) => on.edit('characters', inPlay(on).id, (old) => ({ ...old, name }));

let phone = await newPhone();
beforeEach(async () => {
  phone = await newPhone();
});

const spendLuck = (id) => phone.act(id, 'luck-spend');
const fileOf = (character) =>
  readBackupText(writeBackup(oneCharacter(phone.snapshot, character, 'spare'), 0).text);

test('a backup of every kind of record restores into an empty database as equal data', async () => {
  const roundTrip = fc.asyncProperty(anyPhone, async (records) => {
    const source = await planted(await newPhone(), records);
    const target = await newPhone();
    const empty = await storedRecords(target);

    await restore(target, await backUp(source));
    const restored = await storedRecords(target);
    // Its revisions count on from the source's.
    const floorless = ({ keys, ...all }) => ({ ...all, keys: keys.map((one) => one.private) });
    expect(floorless(restored)).toEqual(floorless(await storedRecords(source)));
    await target.undo();
    expect(await storedRecords(target)).toEqual({ ...empty, keys: restored.keys });
  });
  await fc.assert(roundTrip, seeded(25));
}, 0);

test('a restored phone opens on the same character and fight', async () => {
  await phone.openSample();
  const other = await newPhone();
  await restore(other, await backUp(phone));
  expect(inPlay(other)).toEqual(inPlay(phone));
  expect(openEncounter(other.snapshot)).toEqual(openEncounter(phone.snapshot));
});

describe('what the phone also holds', () => {
  test('stays when it is newer', async () => {
    await phone.createPlayer(sample);
    const backup = await backUp(phone);
    await rename(phone, 'Newer');
    expect(await standing(phone, backup)).toBe('older');
    await restore(phone, backup);
    expect(inPlay(phone).name).toBe('Newer');
  });

  test.each([
    [['There'], ['Here'], 'diverged'],
    [['There', 'There again'], ['Here'], 'diverged'],
    [['There'], ['Here again', 'Here'], 'diverged'],
    [['There'], [], 'newer'],
  ])('stays after %j there and %j here, which is %s', async (there, here, expected) => {
    await phone.createPlayer(sample);
    const other = await newPhone();
    await restore(other, await backUp(phone));
    for (const name of there) await rename(other, name);
    for (const name of here) await rename(phone, name);

    const backup = await backUp(other);
    expect(await standing(phone, backup)).toBe(expected);
    await restore(phone, backup);
    expect(inPlay(phone).name).toBe(here.at(-1) ?? 'Vesper');
  });

  test('is replaced on request, wounds and all, and that is news to other phones', async () => {
    const id = await phone.createPlayer(sample);
    const backup = await backUp(phone);
    await rename(phone, 'Newer');
    const renamed = await backUp(phone);
    await spendLuck(id);
    await restore(phone, backup, { [`characters/${id}`]: 'theirs' });
    expect(inPlay(phone).name).toBe('Vesper');
    expect(phone.sceneOf(id).actor.condition.luckSpent).toBe(0);
    expect(await standing(phone, renamed)).toBe('older');
  });

  test('is the same as its own character file, with or without a place in a turn', async () => {
    const id = await phone.createPlayer(sample);
    expect(await standing(phone, fileOf(inPlay(phone)))).toBe('same');
    phone = await planted(phone, { loneSeats: [{ id, place: { defending: true } }] });
    expect(await standing(phone, fileOf(inPlay(phone)))).toBe('same');
  });

  test('can be kept beside a character file, whose copy goes into Play', async () => {
    const id = await phone.createPlayer(sample);
    await spendLuck(id);
    const own = inPlay(phone);
    await restore(phone, fileOf(own), { [`characters/${id}`]: 'both' });
    const { sheet, tableId } = own;
    expect(inPlay(phone)).toMatchObject({ name: 'Vesper copy', sheet, tableId });
    const { conditions } = await storedRecords(phone);
    expect(conditions.map(({ state }) => state.luckSpent)).toEqual([1, 1]);
  });

  test('an ended encounter that is kept does not get its NPCs back', async () => {
    const id = await phone.openSample();
    const backup = await backUp(phone);
    await phone.tap({ type: 'endEncounter', id });
    await restore(phone, backup);
    expect(charactersOf(phone.snapshot, 'npc')).toEqual([]);
  });
});

describe('a record that cannot be read', () => {
  const broken = { id: 'broken', name: 'Rook', sheet: 'scrambled' };

  test('is named on restoring, and the rest come back', async () => {
    await phone.createPlayer(sample);
    const backup = await backUp(await planted(phone, { characters: [broken] }));
    expect(backup.unreadable).toEqual([
      expect.stringMatching(/^Rook, in characters: “tableId” is missing/),
    ]);
    const other = await newPhone();
    await restore(other, backup);
    expect((await storedRecords(other)).characters).toMatchObject([{ name: 'Vesper' }]);
  });

  test('is replaced by the sound copy in an earlier backup, and Undo brings it back', async () => {
    const id = await phone.createPlayer(sample);
    const backup = await backUp(phone);
    phone = await planted(phone, { characters: [{ ...broken, id }] });
    expect(await standing(phone, backup)).toBe('unreadable');
    await restore(phone, backup);
    expect(inPlay(phone).name).toBe('Vesper');
    await phone.undo();
    expect((await storedRecords(phone)).characters).toEqual([{ ...broken, id }]);
  });
});

test.each([
  ['a character', ({ characters }) => characters.find(({ kind }) => kind === 'player')],
  ['an NPC', ({ characters }) => characters.find(({ kind }) => kind === 'npc')],
  ['a condition', ({ conditions }) => conditions[0]],
  ['an encounter', ({ encounters }) => encounters[0]],
])('Replace all, from a damaged file, leaves the phone’s sound copy of %s', async (_, pick) => {
  await phone.openSample();
  const before = await storedRecords(phone);
  for (const field of ['history', 'id']) {
    const file = JSON.parse(await backupText(phone));
    pick(file.records)[field] = null;
    const backup = readBackupText(JSON.stringify(file));
    const keys = compare(backup, phone.snapshot).map(({ key }) => [key, 'theirs']);
    await restore(phone, backup, Object.fromEntries(keys));
    expect(await storedRecords(phone)).toEqual(before);
  }
});

test('an armoury that came from the same pack on two phones is not doubled', async () => {
  const item = { about: '', type: 'weapon', item: sample.sheet.weapons[0] };
  const there = await planted(await newPhone(), { armoury: [{ ...item, id: 'there' }] });
  const here = await planted(phone, { armoury: [{ ...item, id: 'here' }] });
  const backup = await backUp(there);
  expect(await standing(here, backup, 'armoury')).toBe('same');
  await restore(here, backup);
  expect((await storedRecords(here)).armoury).toMatchObject([{ id: 'here' }]);
});

test('a character whose history is full, and at the highest count, can still be edited', async () => {
  await phone.createPlayer(sample);
  const phones = Array.from({ length: 300 }, (_, at) => [`p${at}`, Number.MAX_SAFE_INTEGER]);
  const character = { ...inPlay(phone), history: Object.fromEntries(phones) };
  phone = await planted(phone, { characters: [character] });
  await rename(phone, 'Edited');
  expect(inPlay(phone).name).toBe('Edited');
});
