import { range } from '../core/numbers';
import type { Battlefield } from './battlefield';
import {
  along,
  columnOf,
  type Grid,
  type Hex,
  hexAt,
  hexesBetween,
  METRES_PER_HEX,
  offset,
  rowOf,
} from './grid';
import { levelAt, terrainAt } from './terrain';

export interface Sightline {
  hexes: number;
  metres: number;
  isBlocked: boolean;
  /** The strongest cover on the line or in the target's own hex. */
  coverSp: number;
}

/** A hex's corners from its centre: across in half hexes, and down in thirds of a row. */
const CORNERS = [
  { x: 0, y: -2 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: 0, y: 2 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
];

const BLOCKED = Infinity;
/** In levels. Walls and cover stand one level high. */
const EYE_HEIGHT = 0.5;

export function sightline(map: Battlefield, from: Hex, to: Hex): Sightline {
  const hexes = hexesBetween(map, from, to);
  const way = offset(map, from, to);
  const length = along(way, way);
  const eyes = { from: levelAt(map, from) + EYE_HEIGHT, to: levelAt(map, to) + EYE_HEIGHT };

  let worst = from === to ? 0 : terrainAt(map, to).coverSp;
  for (const [reached, sides] of crossings(map, from, to)) {
    const height = (eyes.from * (length - reached) + eyes.to * reached) / length;
    // Along an edge there are two sides, and the line takes the more open one.
    worst = Math.max(worst, Math.min(...sides.map((hex) => obstacleAt(map, hex, height))));
  }
  const isBlocked = worst === BLOCKED;
  return { hexes, metres: hexes * METRES_PER_HEX, isBlocked, coverSp: isBlocked ? 0 : worst };
}

/** The SP in the way of a line that passes over this hex at this height. */
function obstacleAt(map: Battlefield, hex: Hex, height: number): number {
  const floor = levelAt(map, hex);
  if (height >= floor + 1) return 0;
  const { kind, coverSp } = terrainAt(map, hex);
  return kind === 'wall' || height < floor ? BLOCKED : coverSp;
}

/** The hexes that a line runs through or along, by how far along it they lie. */
function crossings(grid: Grid, from: Hex, to: Hex): Map<number, Hex[]> {
  const way = offset(grid, from, to);
  const found = new Map<number, Hex[]>();
  for (const hex of boxAround(grid, from, to)) {
    const centre = offset(grid, from, hex);
    const reached = along(centre, way);
    if (reached <= 0 || reached >= along(way, way)) continue;
    // Which side of the line each corner is on; 0 is on it.
    const sides = CORNERS.map(({ x, y }) =>
      Math.sign((centre.x + x) * 3 * way.y - (3 * centre.y + y) * way.x),
    );
    const runsThrough = sides.includes(1) && sides.includes(-1);
    const runsAlongEdge = sides.filter((side) => side === 0).length === 2;
    if (runsThrough || runsAlongEdge) found.set(reached, [...(found.get(reached) ?? []), hex]);
  }
  return found;
}

function boxAround(grid: Grid, a: Hex, b: Hex): Hex[] {
  const span = (of: typeof rowOf): number[] =>
    range(Math.min(of(grid, a), of(grid, b)) - 1, Math.max(of(grid, a), of(grid, b)) + 1);
  const columns = span(columnOf);
  return span(rowOf).flatMap((row) => columns.flatMap((column) => hexAt(grid, column, row) ?? []));
}
