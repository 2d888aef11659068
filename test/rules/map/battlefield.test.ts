import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { BattlefieldSchema } from '../../../src/rules/map/battlefield';
import { allHexes, hexName } from '../../../src/rules/map/grid';
import { keepTokens, withToken } from '../../../src/rules/map/placing';
import { reach } from '../../../src/rules/map/reach';
import { READY_MAPS } from '../../../src/rules/map/ready-maps';
import {
  blankMap,
  isWall,
  painted,
  resized,
  sizeRefusal,
  WALL,
} from '../../../src/rules/map/terrain';
import { deploy } from '../../../src/rules/map/tokens';
import { drawnMap } from '../cyberpunk/order/hex/skirmish';

const fault = (map) => v.safeParse(BattlefieldSchema, map).issues?.[0].message;

test('a map past 60 hexes a side is refused, by name', () => {
  expect(fault(blankMap('', { width: 60, height: 60 }))).toBeUndefined();
  expect(fault(blankMap('', { width: 61, height: 2 }))).toBe('A map is at most 60 hexes each way.');
  expect(sizeRefusal({ width: 2, height: 61 })).toBe('A map is at most 60 hexes each way.');
  expect(sizeRefusal({ width: 0, height: 2.5 })).toMatch(/whole numbers/);
});

test.each([{ ground: '...' }, { levels: '00000' }, { tokens: { Ann: { hex: 4, facing: 0 } } }])(
  'a 2 × 2 map with %o is refused',
  (change) => {
    expect(fault({ ...drawnMap('.. ..'), ...change })).toBe(
      'The map does not match its stated size.',
    );
  },
);

test('tokens can be left out, and none is put off the map', () => {
  const map = drawnMap('..', { Ann: 'A1', Bo: 'B1' });
  expect(Object.keys(keepTokens(map, ['Bo']).tokens)).toEqual(['Bo']);
  expect(withToken(map, 'Ann', { hex: 2, facing: 0 })).toBe(map);
});

test('painting builds no wall on a token, and a flat map stores no levels', () => {
  const map = drawnMap('...', { Ann: 'B1' });
  expect(painted(map, [0, 1], { terrain: WALL }).ground).toBe('#..');
  const raised = painted(map, [1], { level: 2 });
  expect(raised.levels).toBe('02');
  expect(painted(raised, [1], { level: 0 }).levels).toBe('');
});

test('resizing keeps the top left corner', () => {
  const map = drawnMap('#.~ =2.', { Ann: 'B2', Bo: 'C1' }, '000 100');
  expect(resized(map, { width: 2, height: 3 })).toEqual(
    drawnMap('#. =2 ..', { Ann: 'B2' }, '00 1'),
  );
});

describe.each(READY_MAPS)('$name', (map) => {
  test('deploys 13 on hexes of their own, players below NPCs', () => {
    const fighters = Array.from({ length: 13 }, (_, at) => ({
      id: `${at}`,
      kind: at < 5 ? 'player' : 'npc',
    }));
    const deployed = deploy(map, fighters);
    const hexes = fighters.map(({ id }) => deployed.tokens[id].hex);
    expect(fault(deployed)).toBeUndefined();
    expect(new Set(hexes).size).toBe(13);
    expect(Math.min(...hexes.slice(0, 5))).toBeGreaterThan(Math.max(...hexes.slice(5)));
  });

  test('has no floor that is walled off', () => {
    const from = map.ground.length - 1;
    const routes = reach(map, {
      from,
      left: { mp: 999, hexes: 99 },
      isCrawling: false,
      full: new Set(),
    });
    const cutOff = allHexes(map).filter(
      (hex) => hex !== from && !isWall(map, hex) && !routes.has(hex),
    );
    expect(cutOff.map((hex) => hexName(map, hex))).toEqual([]);
  });
});
