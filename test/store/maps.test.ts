import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { starters } from '../../src/rules/cyberpunk/sheet/starters';
import { READY_MAPS } from '../../src/rules/map/ready-maps';
import { blankMap, WALL } from '../../src/rules/map/terrain';
import { undo } from '../../src/store/history';
import {
  chooseMap,
  liftToken,
  paint,
  placeTheRest,
  placeToken,
  renameMap,
  resizeMap,
  saveMap,
  turnToken,
} from '../../src/store/maps';
import { sampleFight } from '../../src/store/sample-fight';
import { openEncounter } from '../../src/store/scenes';
import { everything, look, tap } from '../support/store';

const mapNow = async () => (await look(openEncounter)).map;

async function onWarehouse() {
  await tap(sampleFight(starters, 'fnff3'));
  const { id, seats } = await look(openEncounter);
  await tap(chooseMap(id, READY_MAPS[0]));
  return { id, fighters: seats.map((seat) => seat.id) };
}

test('no token is placed on a wall, or as a fourth in a hex', async () => {
  const { id, fighters } = await onWarehouse();
  for (const fighter of fighters.slice(0, 3)) await tap(placeToken(id, fighter, 85));
  await expect(tap(placeToken(id, fighters[3], 85))).rejects.toThrow('B7 is full');
  await expect(tap(placeToken(id, fighters[3], 0))).rejects.toThrow('A1 is a wall.');
});

test('a token is turned, taken off and put back, and the rest stay where they are', async () => {
  const { id, fighters } = await onWarehouse();
  const { tokens } = await mapNow();
  const [one] = fighters;
  await tap(turnToken(id, one));
  expect((await mapNow()).tokens[one].facing).toBe((tokens[one].facing + 1) % 6);
  await tap(liftToken(id, one));
  expect((await mapNow()).tokens).not.toHaveProperty(one);
  await tap(placeTheRest(id));
  expect((await mapNow()).tokens).toEqual(tokens);
});

test('a map past the limit is refused, and nothing changes', async () => {
  const { id } = await onWarehouse();
  const before = await everything();
  const tooWide = { width: 61, height: 10 };
  await expect(tap(resizeMap(id, tooWide))).rejects.toThrow('at most 60 hexes each way');
  await expect(tap(chooseMap(id, blankMap('Wide', tooWide)))).rejects.toThrow(
    'at most 60 hexes each way',
  );
  expect(await everything()).toEqual(before);
});

test('a stroke is one undo', async () => {
  const { id } = await onWarehouse();
  await tap(paint(id, [71, 72, 73], { terrain: WALL }));
  expect((await mapNow()).ground.slice(70, 75)).toBe('####.');
  await undo('stroke');
  expect((await mapNow()).ground).toBe(READY_MAPS[0].ground);
});

test('saving keeps the terrain alone, once for each name', async () => {
  const { id } = await onWarehouse();
  await tap(saveMap(id));
  await tap(paint(id, [71], { terrain: WALL }));
  await tap(saveMap(id));
  const saved = await look((reader) => reader.all('maps'));
  expect(saved.map(({ map }) => map)).toEqual([{ ...(await mapNow()), tokens: {} }]);
  await tap(renameMap(id, ' '));
  await expect(tap(saveMap(id))).rejects.toThrow('Give the map a name first.');
});
