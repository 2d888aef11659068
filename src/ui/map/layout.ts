// Where hexes are drawn, in pixels at the usual zoom.

import { range } from '../../rules/core/numbers';
import { type Grid, type Hex, hexAt, type Point, pointOf } from '../../rules/map/grid';

/** A hex is 48 px across, which is a finger's width. */
const HALF = 24;
const ROW = 42;
const THIRD = ROW / 3;

export function pixelSize({ width, height }: Grid): Point {
  return { x: (2 * width + 1) * HALF, y: height * ROW + THIRD };
}

export function centreOf(grid: Grid, hex: Hex): Point {
  const { x, y } = pointOf(grid, hex);
  return { x: (x + 1) * HALF, y: y * ROW + 2 * THIRD };
}

/** The hex whose centre is nearest; undefined off the map. */
export function hexUnder(grid: Grid, at: Point): Hex | undefined {
  const upper = Math.floor((at.y - 2 * THIRD) / ROW);
  const [a, b] = range(upper, upper + 1).map((row) => {
    const shift = Math.abs(row % 2);
    const column = Math.floor((at.x / HALF - shift) / 2);
    const across = at.x - (2 * column + shift + 1) * HALF;
    const down = at.y - (row * ROW + 2 * THIRD);
    return { hex: hexAt(grid, column, row), away: Math.hypot(across, down) };
  });
  return a && b && (a.away < b.away ? a : b).hex;
}

/** One SVG path that draws `shape` from the centre of each hex. */
export function stamped(grid: Grid, hexes: Hex[], shape: string): string {
  const stamps = hexes.map((hex) => {
    const { x, y } = centreOf(grid, hex);
    return `M${x} ${y}${shape}`;
  });
  return stamps.join('');
}

export const HEXAGON = `m0 ${-2 * THIRD}l${HALF} ${THIRD}v${2 * THIRD}l${-HALF} ${THIRD}l${-HALF} ${-THIRD}v${-2 * THIRD}z`;

export function through(grid: Grid, hexes: Hex[]): string {
  const centres = hexes.map((hex) => centreOf(grid, hex));
  return `M${centres.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}
