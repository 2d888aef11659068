// Numbers that stand under their names become lines in which they stand after them.
import { isNumbersName } from './stat-line';

const PLACE = /^(head|torso|arms|legs|([rl]\.?|right|left)(arm|leg))$/i;
/** What may stand at the left of a grid's rows. */
const ROW_LABEL = /^(stats?|value|score|location|armou?r|sp)\b[ :|]*/i;
const VALUE = /^[([]?[-+−]?\d[\d/()[\]]*$/;
const KIT_COLUMN = /^(damage|dmg|sp)$/i;

interface Grid {
  /** Of its first line. */
  start: number;
  names: string[];
  values: string[];
}

/** `lineOf` makes the line that takes the place of some. */
export function withoutGrids<Line extends { text: string }>(
  lines: Line[],
  lineOf: (text: string) => Line,
): Line[] {
  const done: Line[] = [];
  let grid: Grid = { start: 0, names: [], values: [] };
  for (const [index, line] of withoutKitTables(lines, lineOf).entries()) {
    const cells = cellsOf(line.text);
    const isNames =
      cells.length > 0 && cells.every((cell) => isNumbersName(cell) || PLACE.test(cell));
    const isValues = areValues(cells);
    const isGoingOn = line.text === '' || (isNames ? grid.values.length === 0 : isValues);
    if (!isGoingOn || grid.names.length === 0) grid = { start: done.length, names: [], values: [] };
    done.push(line);
    if (isNames) grid.names.push(...cells);
    if (isValues) grid.values.push(...cells);
    if (!isValues || grid.names.length !== grid.values.length) continue;
    // With more rows it is a table, and not one character's.
    if (cells.length > 1 && areValues(cellsOf(lines[index + 1]?.text ?? ''))) continue;
    done.splice(grid.start, done.length, lineOf(paired(grid)));
    grid = { start: done.length, names: [], values: [] };
  }
  return done;
}

function paired({ names, values }: Grid): string {
  const pairs = names.map((name, place) => `${name}: ${values[place]}`).join(', ');
  return names.every((name) => PLACE.test(name)) ? `Armour: ${pairs}` : pairs;
}

function areValues(cells: string[]): boolean {
  return cells.length > 0 && cells.every((cell) => VALUE.test(cell));
}

function cellsOf(text: string): string[] {
  const joined = text
    .replace(/(?<=\d) (?=[/(])|(?<=\/) /g, '')
    .replace(/\b([rl]\.?|right|left) (?=arm|leg)/gi, '$1');
  const cells = (row: string): string[] => row.split(/[ |,;:]+/).filter(Boolean);
  const unlabelled = cells(joined.replace(ROW_LABEL, ''));
  return unlabelled.length > 1 ? unlabelled : cells(joined);
}

/** A table of weapons or armour: each row becomes "Ox (WA: 1, Damage: 3d6)". No line is lost. */
function withoutKitTables<Line extends { text: string }>(
  lines: Line[],
  lineOf: (text: string) => Line,
): Line[] {
  let headings: string[] = [];
  return lines.map((line) => {
    const [name = '', ...cells] = line.text.split('|').map((cell) => cell.trim());
    const column = /\d/.test(line.text) ? undefined : cells.find((cell) => KIT_COLUMN.test(cell));
    if (column) {
      headings = cells;
      return lineOf(/sp/i.test(column) ? 'Armour:' : 'Weapons:');
    }
    if (cells.length === 0 || cells.length !== headings.length) {
      headings = [];
      return line;
    }
    const fields = cells.flatMap((cell, index) => {
      const heading = headings[index] ?? '';
      const isPlain = /^(type|covers|locations?)$/i.test(heading);
      return cell === '' ? [] : `${isPlain ? '' : `${heading}: `}${cell}`;
    });
    return lineOf(`${name} (${fields.join(', ')})`);
  });
}
