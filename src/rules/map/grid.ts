// Pointed-top hexes in rows, with every second row set half a hex to the right.
import { range } from '../core/numbers';

/** A hex's number: they are counted from 0, row by row. */
export type Hex = number;

export interface Grid {
  width: number;
  height: number;
}

/** Across in half hexes and down in rows, which keeps all geometry in whole numbers. */
export interface Point {
  x: number;
  y: number;
}

export const METRES_PER_HEX = 3;

/** In the order of a token's `facing`, and of the scatter d6. */
export const DIRECTIONS = [
  { name: 'north-east', x: 1, y: -1 },
  { name: 'east', x: 2, y: 0 },
  { name: 'south-east', x: 1, y: 1 },
  { name: 'south-west', x: -1, y: 1 },
  { name: 'west', x: -2, y: 0 },
  { name: 'north-west', x: -1, y: -1 },
] as const;

export function direction(facing: number): (typeof DIRECTIONS)[number] {
  return DIRECTIONS[facing % DIRECTIONS.length] ?? DIRECTIONS[0];
}

export function columnOf(grid: Grid, hex: Hex): number {
  return hex % grid.width;
}

export function rowOf(grid: Grid, hex: Hex): number {
  return Math.floor(hex / grid.width);
}

/** Undefined off the map. */
export function hexAt(grid: Grid, column: number, row: number): Hex | undefined {
  const isOnMap = column >= 0 && column < grid.width && row >= 0 && row < grid.height;
  return isOnMap ? row * grid.width + column : undefined;
}

export function allHexes(grid: Grid): Hex[] {
  return range(0, grid.width * grid.height - 1);
}

export function pointOf(grid: Grid, hex: Hex): Point {
  const y = rowOf(grid, hex);
  return { x: 2 * columnOf(grid, hex) + (y % 2), y };
}

export function hexAtPoint(grid: Grid, { x, y }: Point): Hex | undefined {
  return hexAt(grid, Math.floor(x / 2), y);
}

export function stepped(from: Point, facing: number, steps = 1): Point {
  const { x, y } = direction(facing);
  return { x: from.x + x * steps, y: from.y + y * steps };
}

export function neighbour(grid: Grid, hex: Hex, facing: number): Hex | undefined {
  return hexAtPoint(grid, stepped(pointOf(grid, hex), facing));
}

export function hexesBetween(grid: Grid, from: Hex, to: Hex): number {
  const { x, y } = offset(grid, from, to);
  return Math.max(Math.abs(y), (Math.abs(x) + Math.abs(y)) / 2);
}

export function offset(grid: Grid, from: Hex, to: Hex): Point {
  const start = pointOf(grid, from);
  const end = pointOf(grid, to);
  return { x: end.x - start.x, y: end.y - start.y };
}

/** How far one offset runs along another. A row is √3 half hexes high, hence the 3. */
export function along(a: Point, b: Point): number {
  return a.x * b.x + 3 * a.y * b.y;
}

export function facingTowards(grid: Grid, from: Hex, to: Hex): number {
  const way = offset(grid, from, to);
  const agreement = DIRECTIONS.map((side) => along(side, way));
  return agreement.indexOf(Math.max(...agreement));
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function columnName(column: number): string {
  const lap = Math.floor(column / LETTERS.length);
  return LETTERS.charAt(lap - 1) + LETTERS.charAt(column % LETTERS.length);
}

/** A hex is named as a spreadsheet's cell is, so that it can be said aloud: C7. */
export function hexName(grid: Grid, hex: Hex): string {
  return `${columnName(columnOf(grid, hex))}${rowOf(grid, hex) + 1}`;
}

export function hexNamed(grid: Grid, text: string): Hex | undefined {
  const name = text.replace(/\s/g, '').toUpperCase();
  return allHexes(grid).find((hex) => hexName(grid, hex) === name);
}

export function askForHex(grid: Grid): string {
  return `Name a hex from A1 to ${hexName(grid, grid.width * grid.height - 1)}.`;
}
