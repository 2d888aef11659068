// A hex is named as a spreadsheet's cell is, so that it can be said aloud: C7.
import { allHexes, columnOf, type Grid, type Hex, rowOf } from './grid';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function columnName(column: number): string {
  const lap = Math.floor(column / LETTERS.length);
  return LETTERS.charAt(lap - 1) + LETTERS.charAt(column % LETTERS.length);
}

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
