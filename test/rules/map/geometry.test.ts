import fc from 'fast-check';
import { defineHex, Grid, rectangle } from 'honeycomb-grid';
import { describe, expect, test } from 'vitest';
import { allHexes, hexesBetween, hexName, hexNamed } from '../../../src/rules/map/grid';
import { sightline } from '../../../src/rules/map/sightline';
import { SEEDED } from '../../support/seeded';
import { anyMap, drawnMap, openGround } from '../cyberpunk/order/hex/skirmish';

const look = (map, from, to) => sightline(map, hexNamed(map, from), hexNamed(map, to));
const honeycombOf = (map) => new Grid(defineHex(), rectangle(map));

test('every hex of the largest map has a name of its own', () => {
  const map = openGround(60, 60);
  const names = allHexes(map).map((hex) => hexName(map, hex));
  expect(new Set(names).size).toBe(3600);
  expect([names[0], names[26], names.at(-1)]).toEqual(['A1', 'AA1', 'BH60']);
  expect(hexNamed(map, ' b 2 ')).toBe(61);
  expect(hexNamed(map, 'A61')).toBeUndefined();
});

test('distance is the same both ways, and agrees with honeycomb-grid', () => {
  const property = fc.property(anyMap(12), ({ map, a, b }) => {
    const grid = honeycombOf(map);
    const hexes = grid.toArray();
    expect(hexesBetween(map, a, b)).toBe(grid.distance(hexes[a], hexes[b]));
    expect(hexesBetween(map, b, a)).toBe(hexesBetween(map, a, b));
  });
  fc.assert(property, SEEDED);
});

describe('line of sight', () => {
  test('is the same both ways, over any terrain and levels', () => {
    const property = fc.property(anyMap(12), ({ map, a, b }) => {
      expect(sightline(map, a, b).isBlocked).toBe(sightline(map, b, a).isBlocked);
      if (map.ground[a] !== map.ground[b]) return;
      expect(sightline(map, a, b)).toEqual(sightline(map, b, a));
    });
    fc.assert(property, { ...SEEDED, numRuns: 600 });
  });

  test('meets a lone wall just where a finely traced line does', () => {
    const open = openGround(7, 7);
    const grid = honeycombOf(open);
    const hexes = grid.toArray();
    const traced = (from, to, nudge) =>
      Array.from({ length: 401 }, (_, step) => {
        const x = from.x + ((to.x - from.x) * step) / 400 + nudge;
        const y = from.y + ((to.y - from.y) * step) / 400 + nudge / 7;
        return hexes.indexOf(grid.pointToHex({ x, y }));
      });
    for (const from of [8, 16]) {
      for (const to of allHexes(open).filter((hex) => hex % 7 > 0 && hex % 7 < 6)) {
        const [left, right] = [-1e-6, 1e-6].map((nudge) => traced(hexes[from], hexes[to], nudge));
        for (const wall of allHexes(open).filter((hex) => hex !== from && hex !== to)) {
          const map = { ...open, ground: [...open.ground].with(wall, '#').join('') };
          const isCrossed = left.includes(wall) && right.includes(wall);
          expect(sightline(map, from, to).isBlocked, `${from} ${to} ${wall}`).toBe(isCrossed);
        }
      }
    }
  });

  test('along an edge needs a wall on each side to stop it', () => {
    expect(look(drawnMap('... #.. ...'), 'B1', 'B3').isBlocked).toBe(false);
    expect(look(drawnMap('... .#. ...'), 'B1', 'B3').isBlocked).toBe(false);
    expect(look(drawnMap('... ##. ...'), 'B1', 'B3').isBlocked).toBe(true);
    expect(look(drawnMap('... #2. ...'), 'B1', 'B3')).toMatchObject({
      isBlocked: false,
      coverSp: 10,
    });
  });

  test('does not slip round a wall at the edge of the map', () => {
    expect(look(drawnMap('.. ## ..'), 'A1', 'A3').isBlocked).toBe(true);
  });

  test('takes the strongest cover on the line, and the target’s own but not the shooter’s', () => {
    const line = { hexes: 4, metres: 12, isBlocked: false, coverSp: 25 };
    expect(look(drawnMap('.25..'), 'A1', 'E1')).toEqual(line);
    expect(look(drawnMap('3..'), 'A1', 'C1').coverSp).toBe(0);
    expect(look(drawnMap('3..'), 'C1', 'A1').coverSp).toBe(15);
    expect(look(drawnMap('3..'), 'A1', 'A1').coverSp).toBe(0);
  });

  test('is blocked by higher ground, and passes over a wall from above', () => {
    expect(look(drawnMap('...', {}, '010'), 'A1', 'C1').isBlocked).toBe(true);
    expect(look(drawnMap('.#...', {}, '2'), 'A1', 'E1').isBlocked).toBe(false);
    expect(look(drawnMap('....#.', {}, '2'), 'A1', 'F1').isBlocked).toBe(true);
  });
});
