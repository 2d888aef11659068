import type { Battlefield } from './battlefield';
import { DIRECTIONS, type Hex, neighbour } from './grid';
import { levelAt, terrainAt } from './terrain';

/** What it costs to enter a hex, in Movement Points. */
export const STEP_MP = { clear: 1, rough: 2, stairsPerLevel: 2, climbPerLevel: 4, crawl: 6 };

export interface Cost {
  mp: number;
  hexes: number;
}

/** A way to a hex, and what it costs in all. */
export interface HexRoute extends Cost {
  hex: Hex;
  /** The route up to the hex before; undefined at the start. */
  before?: HexRoute;
}

export interface Walker {
  from: Hex;
  left: Cost;
  isCrawling: boolean;
  /** Hexes with no room for one more. */
  full: ReadonlySet<Hex>;
}

/** The cost of stepping into a neighbouring hex, or undefined if it cannot be done. */
function stepCost(map: Battlefield, from: Hex, to: Hex, isCrawling: boolean): Cost | undefined {
  const { kind } = terrainAt(map, to);
  if (kind === 'wall') return undefined;
  const levels = Math.abs(levelAt(map, to) - levelAt(map, from));
  if (isCrawling) return levels === 0 ? { mp: STEP_MP.crawl, hexes: 1 } : undefined;
  if (levels === 0) {
    return { mp: kind === 'rough' || kind === 'cover' ? STEP_MP.rough : STEP_MP.clear, hexes: 1 };
  }
  const byStairs = kind === 'stairs' || terrainAt(map, from).kind === 'stairs';
  // A level is as high as a hex is wide, so each counts as one.
  return {
    mp: levels * (byStairs ? STEP_MP.stairsPerLevel : STEP_MP.climbPerLevel),
    hexes: levels,
  };
}

/**
 * The cheapest route to every hex within both limits. A dear short route can lead on where a
 * cheap long one runs out of hexes, so routes are tried shortest first, and each that is cheaper
 * than all the shorter ones is followed.
 */
export function reach(map: Battlefield, walker: Walker): Map<Hex, HexRoute> {
  const cheapest = new Map<Hex, HexRoute>();
  const byLength: HexRoute[][] = Array.from({ length: walker.left.hexes + 1 }, () => []);
  byLength[0]?.push({ hex: walker.from, mp: 0, hexes: 0 });
  for (const routes of byLength) {
    for (const route of routes.sort((a, b) => a.mp - b.mp)) {
      if (route.mp >= (cheapest.get(route.hex)?.mp ?? Infinity)) continue;
      cheapest.set(route.hex, route);
      for (const longer of onwardFrom(map, route, walker)) byLength[longer.hexes]?.push(longer);
    }
  }
  cheapest.delete(walker.from);
  return cheapest;
}

function onwardFrom(map: Battlefield, before: HexRoute, walker: Walker): HexRoute[] {
  const routes: HexRoute[] = [];
  for (const facing of DIRECTIONS.keys()) {
    const hex = neighbour(map, before.hex, facing);
    if (hex === undefined || walker.full.has(hex)) continue;
    const step = stepCost(map, before.hex, hex, walker.isCrawling);
    if (!step || before.mp + step.mp > walker.left.mp) continue;
    routes.push({ hex, mp: before.mp + step.mp, hexes: before.hexes + step.hexes, before });
  }
  return routes;
}

/** Every hex of a route, from its start. */
export function pathOf(route: HexRoute): Hex[] {
  return route.before ? [...pathOf(route.before), route.hex] : [route.hex];
}
