import { beforeEach, expect, test } from 'vitest';
import { wholePhone } from '../../src/exchange/backup/contents';
import { readBackupText, writeBackup } from '../../src/exchange/backup/format';
import { sheetOf } from '../../src/exchange/import/arrival';
import { batchOf } from '../../src/exchange/import/batch';
import { recognise } from '../../src/exchange/import/recognise';
import { withoutLosers } from '../../src/exchange/import/rivals';
import { activeCharacter, activeTable } from '../../src/game/snapshot';
import { starters as fuzion } from '../../src/rules/fuzion/sheet/starters';
import { characterIn, fixture } from '../exchange/import/support';
import { newPhone } from '../support/phone';

function newcomer(file, change = {}) {
  const arrival = characterIn(fixture(file));
  return { name: arrival.name, sheet: sheetOf(arrival), condition: arrival.condition, ...change };
}

let phone;
beforeEach(async () => {
  phone = await newPhone();
});

const backUp = () => readBackupText(writeBackup(wholePhone(phone.snapshot), 0).text);
const add = (intake) =>
  phone.tap({ type: 'takeIn', kind: 'player', newcomers: [], items: [], backups: [], ...intake });
const { items } = recognise(fixture('foundry-pack.db'));

test('characters and items come in at one table, as one undo', async () => {
  const empty = phone.records();
  await add({ newcomers: [newcomer('datafort-save.txt'), newcomer('datafort-npc.json')], items });
  const { tables, characters, armoury } = phone.records();
  expect([tables.length, characters.length, armoury.length]).toEqual([1, 2, 3]);
  expect(activeCharacter(phone.snapshot).name).toBe('Tallow');
  await phone.undo();
  expect(phone.records()).toEqual(empty);
});

test('the same pack again adds nothing', async () => {
  await add({ items: [...items, ...items] });
  await add({ items });
  expect(phone.records().armoury).toHaveLength(3);
});

test('a replaced character keeps its id and its wounds', async () => {
  await add({ newcomers: [newcomer('datafort-save.txt')] });
  const { id } = activeCharacter(phone.snapshot);
  await add({ newcomers: [newcomer('datafort-npc.json', { replaces: id })] });
  const { characters, conditions } = phone.records();
  expect(characters).toMatchObject([{ id, name: 'Dock Guard' }]);
  expect(conditions[0].state.wounds.classic.damage).toBe(6);
  expect(conditions[0].state.roundsFired).toEqual({});
});

test('a Fuzion player’s import gets a Cyberpunk table', async () => {
  await phone.createPlayer(fuzion.sample, 'quickDamage');
  await add({ newcomers: [newcomer('datafort-npc.json')] });
  expect(activeTable(phone.snapshot).damage).toBe('fnff3');
  expect(phone.records().tables).toHaveLength(2);
});

test.each([
  ['the newer, first', ['new', 'old'], undefined, 'Dock Guard'],
  ['the newer, last', ['old', 'new'], undefined, 'Dock Guard'],
  ['the one that is picked', ['old', 'new'], 0, 'Tallow'],
])('of two backups of one character, %s, is taken', async (_, order, picked, name) => {
  await add({ newcomers: [newcomer('datafort-save.txt')] });
  const files = { old: backUp() };
  const { id } = activeCharacter(phone.snapshot);
  await add({ newcomers: [newcomer('datafort-npc.json', { replaces: id })] });
  files.new = backUp();
  await phone.undo();
  await phone.undo();
  expect(phone.records().characters).toEqual([]);

  const { backups, rivalries } = batchOf(order.map((name) => ({ name, read: files[name] })));
  const [asked, ...others] = rivalries.filter(({ differ }) => differ);
  expect(others).toEqual([]);
  const taken = withoutLosers(backups, rivalries, { [asked.key]: picked });
  await add({ backups: taken.map((backup) => ({ backup, answers: {} })) });
  expect(phone.records()).toMatchObject({ characters: [{ id, name }], tables: [{}] });
});

test('pasted NPCs join an encounter in their numbers, as one undo', async () => {
  const encounterId = await phone.openSample();
  const { seats } = phone.snapshot.encounters.get(encounterId);
  const npcs = [
    { starter: newcomer('cases/statblock.txt'), count: 2 },
    { starter: newcomer('datafort-npc.json'), count: 1 },
  ];
  const added = () =>
    phone.snapshot.encounters
      .get(encounterId)
      .seats.slice(seats.length)
      .map(({ id }) => phone.snapshot.characters.get(id).name);
  await phone.tap({ type: 'seatNpcs', encounterId, hidden: false, npcs });
  expect(added()).toEqual(['Pim Varga 1', 'Pim Varga 2', 'Dock Guard']);
  await phone.undo(encounterId);
  expect(added()).toEqual([]);
});
