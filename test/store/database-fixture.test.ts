// The fixture is frozen. If a change breaks this, add an upgrade: never make the file anew.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { KINDS } from '../../src/exchange/records';
import { dashboardOf } from '../../src/rules/dashboard';
import { latestEntries, redo, undo } from '../../src/store/history';
import { read } from '../../src/store/reader';
import { activeCharacter, readSituation } from '../../src/store/scenes';

const { version, stores } = JSON.parse(
  readFileSync('test/fixtures/database/version-1.json', 'utf8'),
);

/** Builds the database as the browser held it, with none of the app's code. */
beforeAll(async () => {
  const opening = indexedDB.open('firefight', version);
  opening.onupgradeneeded = () => {
    for (const [name, { indexes, rows, ...options }] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name, options);
      for (const index of indexes) store.createIndex(index, index);
      for (const row of rows) store.add(row);
    }
  };
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  opening.result.close();
});

async function vespersState() {
  const { value: scene } = await read(async (reader) => {
    const { id } = await activeCharacter(reader);
    return (await readSituation(reader, id)).scene;
  });
  const { status, luck, weapons } = dashboardOf(scene);
  return [status.label, luck.left, weapons[0].summary.match(/\d+ of \d+/)[0]];
}

test.each(KINDS)('version 1’s %s open whole', async (kind) => {
  const { value, unreadable } = await read((reader) => reader.all(kind));
  expect(unreadable).toEqual([]);
  expect(value).not.toEqual([]);
  expect(value).toMatchObject(stores[kind].rows);
});

test('version 1’s log and undo steps still work', async () => {
  expect(await latestEntries(10)).toHaveLength(5);
  expect(await vespersState()).toEqual(['−2 to rolls', 6, '7 of 8']);
  await redo('luck');
  expect(await vespersState()).toEqual(['−2 to rolls', 5, '7 of 8']);
  for (const step of ['luck again', 'boxes', 'shot']) await undo(step);
  expect(await vespersState()).toEqual(['Unhurt', 6, '8 of 8']);
});
