import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { sheetOf } from '../../src/exchange/import/arrival';
import { batchOf } from '../../src/exchange/import/batch';
import { recognise } from '../../src/exchange/import/recognise';
import { withoutLosers } from '../../src/exchange/import/rivals';
import { starters as fuzion } from '../../src/rules/fuzion/sheet/starters';
import { createCharacter } from '../../src/store/characters';
import { undo } from '../../src/store/history';
import { takeIn } from '../../src/store/import';
import { activeCharacter, activeTable } from '../../src/store/scenes';
import { characterIn, fixture } from '../exchange/import/support';
import { look, tap } from '../support/store';
import { backUp, storedRecords } from './backup-support';

function newcomer(file, change = {}) {
  const arrival = characterIn(fixture(file));
  return { name: arrival.name, sheet: sheetOf(arrival), condition: arrival.condition, ...change };
}

const add = (intake) =>
  tap(takeIn({ kind: 'player', newcomers: [], items: [], backups: [], ...intake }));
const { items } = recognise(fixture('foundry-pack.db'));

test('characters and items come in at one table, as one undo', async () => {
  const empty = await storedRecords();
  await add({ newcomers: [newcomer('datafort-save.txt'), newcomer('datafort-npc.json')], items });
  const { tables, characters, armoury } = await storedRecords();
  expect([tables.length, characters.length, armoury.length]).toEqual([1, 2, 3]);
  expect((await look(activeCharacter)).name).toBe('Tallow');
  await undo('once');
  expect(await storedRecords()).toEqual(empty);
});

test('the same pack again adds nothing', async () => {
  await add({ items: [...items, ...items] });
  await add({ items });
  expect((await storedRecords()).armoury).toHaveLength(3);
});

test('a replaced character keeps its id and its wounds', async () => {
  await add({ newcomers: [newcomer('datafort-save.txt')] });
  const { id } = await look(activeCharacter);
  await add({ newcomers: [newcomer('datafort-npc.json', { replaces: id })] });
  const { characters, conditions } = await storedRecords();
  expect(characters).toMatchObject([{ id, name: 'Dock Guard' }]);
  expect(conditions[0].state.wounds.classic.damage).toBe(6);
  expect(conditions[0].state.roundsFired).toEqual({});
});

test('a Fuzion player’s import gets a Cyberpunk table', async () => {
  await tap(createCharacter(fuzion.sample, 'quickDamage'));
  await add({ newcomers: [newcomer('datafort-npc.json')] });
  expect((await look(activeTable)).damage).toBe('fnff3');
  expect((await storedRecords()).tables).toHaveLength(2);
});

test.each([
  ['the newer, first', ['new', 'old'], undefined, 'Dock Guard'],
  ['the newer, last', ['old', 'new'], undefined, 'Dock Guard'],
  ['the one that is picked', ['old', 'new'], 0, 'Tallow'],
])('of two backups of one character, %s, is taken', async (_, order, picked, name) => {
  await add({ newcomers: [newcomer('datafort-save.txt')] });
  const files = { old: await backUp() };
  const { id } = await look(activeCharacter);
  await add({ newcomers: [newcomer('datafort-npc.json', { replaces: id })] });
  files.new = await backUp();
  await undo('once');
  await undo('twice');
  expect((await storedRecords()).characters).toEqual([]);

  const { backups, rivalries } = batchOf(order.map((name) => ({ name, read: files[name] })));
  const [asked, ...others] = rivalries.filter(({ differ }) => differ);
  expect(others).toEqual([]);
  const taken = withoutLosers(backups, rivalries, { [asked.key]: picked });
  await add({ backups: taken.map((backup) => ({ backup, answers: {} })) });
  expect(await storedRecords()).toMatchObject({ characters: [{ id, name }], tables: [{}] });
});
