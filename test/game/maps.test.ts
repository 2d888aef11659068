import { beforeEach, expect, test } from 'vitest';
import { openEncounter } from '../../src/game/snapshot';
import { READY_MAPS } from '../../src/rules/map/ready-maps';
import { blankMap, WALL } from '../../src/rules/map/terrain';
import { newPhone } from '../support/phone';

let phone;
beforeEach(async () => {
  phone = await newPhone();
});

const mapNow = () => openEncounter(phone.snapshot).map;
const tap = (type, fields) =>
  phone.tap({ type, encounterId: phone.snapshot.phone.fight, ...fields });

async function onWarehouse() {
  const id = await phone.openSample();
  const { seats } = openEncounter(phone.snapshot);
  await tap('chooseMap', { map: READY_MAPS[0] });
  return { id, fighters: seats.map((seat) => seat.id) };
}

test('no token is placed on a wall, or as a fourth in a hex', async () => {
  const { fighters } = await onWarehouse();
  for (const fighter of fighters.slice(0, 3)) await tap('placeToken', { id: fighter, hex: 85 });
  await expect(tap('placeToken', { id: fighters[3], hex: 85 })).rejects.toThrow('B7 is full');
  await expect(tap('placeToken', { id: fighters[3], hex: 0 })).rejects.toThrow('A1 is a wall.');
});

test('a token is turned, taken off and put back, and the rest stay where they are', async () => {
  const { fighters } = await onWarehouse();
  const { tokens } = mapNow();
  const [one] = fighters;
  await tap('turnToken', { id: one });
  expect(mapNow().tokens[one].facing).toBe((tokens[one].facing + 1) % 6);
  await tap('liftToken', { id: one });
  expect(mapNow().tokens).not.toHaveProperty(one);
  await tap('placeTheRest');
  expect(mapNow().tokens).toEqual(tokens);
});

test('a map past the limit is refused, and nothing changes', async () => {
  await onWarehouse();
  const before = phone.contents();
  const tooWide = { width: 61, height: 10 };
  await expect(tap('resizeMap', { size: tooWide })).rejects.toThrow('at most 60 hexes each way');
  await expect(tap('chooseMap', { map: blankMap('Wide', tooWide) })).rejects.toThrow(
    'at most 60 hexes each way',
  );
  expect(phone.contents()).toEqual(before);
});

test('a stroke is one undo', async () => {
  const { id } = await onWarehouse();
  await tap('paint', { hexes: [71, 72, 73], brush: { terrain: WALL } });
  expect(mapNow().ground.slice(70, 75)).toBe('####.');
  await phone.undo(id);
  expect(mapNow().ground).toBe(READY_MAPS[0].ground);
});

test('saving keeps the terrain alone, once for each name', async () => {
  const { id } = await onWarehouse();
  await tap('saveMap');
  await tap('paint', { hexes: [71], brush: { terrain: WALL } });
  await tap('saveMap');
  const saved = phone.records().maps;
  expect(saved.map(({ map }) => map)).toEqual([{ ...mapNow(), tokens: {} }]);
  await phone.edit('encounters', id, (stored) => ({
    ...stored,
    map: { ...stored.map, name: ' ' },
  }));
  await expect(tap('saveMap')).rejects.toThrow('Give the map a name first.');
});
