import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allHexes, hexesBetween, hexName, hexNamed } from '../../../src/rules/map/grid';
import { pathOf, reach } from '../../../src/rules/map/reach';
import { SEEDED } from '../../support/seeded';
import { anyMap, drawnMap } from '../cyberpunk/order/hex/skirmish';

/** The price of a step as [MP, hexes], written out apart from the code. */
function step({ ground, levels }, from, to, isCrawling) {
  const rise = Math.abs(levels[to] - levels[from]);
  if (ground[to] === '#' || (isCrawling && rise > 0)) return [Infinity, Infinity];
  if (isCrawling) return [6, 1];
  if (rise > 0) return [rise * ([ground[from], ground[to]].includes('=') ? 2 : 4), rise];
  return ['.='.includes(ground[to]) ? 1 : 2, 1];
}

/** Tries every path there is. */
function cheapestByBruteForce(map, { from, left, isCrawling, full }) {
  const cheapest = new Map();
  const walk = (path, mp, hexes) => {
    const at = path.at(-1);
    if (mp > left.mp || hexes > left.hexes) return;
    if (at !== from) cheapest.set(at, Math.min(mp, cheapest.get(at) ?? Infinity));
    for (const to of allHexes(map)) {
      if (hexesBetween(map, at, to) !== 1 || path.includes(to) || full.has(to)) continue;
      const [price, length] = step(map, at, to, isCrawling);
      walk([...path, to], mp + price, hexes + length);
    }
  };
  walk([from], 0, 0);
  return cheapest;
}

const anyWalk = fc
  .tuple(anyMap(6), fc.nat(18), fc.nat(5), fc.constantFrom(false, false, false, true))
  .map(([{ map, a, b }, mp, hexes, isCrawling]) => ({
    map,
    walker: { from: a, left: { mp, hexes }, isCrawling, full: new Set([b]) },
  }));

test('every path is a chain of steps that adds up to its price, within MP and the hex cap', () => {
  const property = fc.property(anyWalk, ({ map, walker }) => {
    for (const [hex, route] of reach(map, walker)) {
      const path = pathOf(route);
      expect([path[0], path.at(-1)]).toEqual([walker.from, hex]);
      const prices = path.slice(1).map((to, index) => {
        expect(hexesBetween(map, path[index], to)).toBe(1);
        return step(map, path[index], to, walker.isCrawling);
      });
      const total = (part) => prices.reduce((sum, price) => sum + price[part], 0);
      expect([route.mp, route.hexes]).toEqual([total(0), total(1)]);
      expect(route.mp).toBeLessThanOrEqual(walker.left.mp);
      expect(route.hexes).toBeLessThanOrEqual(walker.left.hexes);
    }
  });
  fc.assert(property, SEEDED);
});

test('every hex that can be reached is offered, by a cheapest path', () => {
  const property = fc.property(anyWalk, ({ map, walker }) => {
    const offered = new Map([...reach(map, walker)].map(([hex, { mp }]) => [hex, mp]));
    expect(offered).toEqual(cheapestByBruteForce(map, walker));
  });
  fc.assert(property, SEEDED);
});

test('takes the dear short way only when the cheap one is too long', () => {
  const map = drawnMap('.~~.. ...##');
  const pathTo = (name, hexes) => {
    const walker = { from: 0, left: { mp: 18, hexes }, isCrawling: false, full: new Set() };
    return pathOf(reach(map, walker).get(hexNamed(map, name))).map((hex) => hexName(map, hex));
  };
  expect(pathTo('E1', 5)).toEqual(['A1', 'A2', 'B2', 'C2', 'D1', 'E1']);
  expect(pathTo('E1', 4)).toEqual(['A1', 'B1', 'C1', 'D1', 'E1']);
});
