// Finds the tables in a text or a JSON list: their headings, their rows, and what stands around them.
import { range } from '../../../rules/core/numbers';
import { MAX_DOCUMENTS, type Refused, refused, TOO_MANY } from '../documents';
import { namesDice } from '../prose-weapons';
import { numberIn } from '../remarks';
import { statNamed } from '../stats';
import { MAX_COLUMNS, rowsIn, rowsInJson, SEPARATORS } from './cells';
import {
  type Field,
  isHeadings,
  keyOf,
  type Match,
  matchOf,
  type Subject,
  subjectOf,
} from './columns';

const MAX_MEGABYTES = 8;
const MAX_TABLES = 20;
/** Leaves room for an empty line after each row. */
const MAX_LINES = 2 * MAX_DOCUMENTS + 100;
/** How far down the first headings are looked for. */
const HEAD = { characters: 20_000, rows: 30 };
const FEWEST_UNNAMED_COLUMNS = 3;

/** These head a calibre or a name in some tables, and a number in others. */
const AS_NUMBERS = new Map<string, Field>([
  ['ammo', 'magazine'],
  ['armour', 'sp'],
  ['armor', 'sp'],
]);

export interface Row {
  /** As a spreadsheet counts them. In a JSON list, the entry's place. */
  number: number;
  cells: string[];
}

export interface Table {
  headings: string[];
  rows: Row[];
  /** Titles and the like, which are no rows of it. */
  strays: Row[];
  subject: Subject;
  match: Match;
}

/** Undefined where it is no table. */
export function tablesInText(text: string): Table[] | Refused | undefined {
  const head = text.slice(0, HEAD.characters);
  if (/^\s*(\{|\[\s*[{["]|<)|\0/.test(head)) return undefined;
  const tries = SEPARATORS.map((separator) => ({
    separator,
    rows: rowsIn(head, separator, HEAD.rows),
  }));
  const separator = (
    tries.find(({ rows }) => isHeaded(rows)) ?? tries.find(({ rows }) => isGrid(rows))
  )?.separator;
  if (!separator) return undefined;
  if (text.length > MAX_MEGABYTES * 1_000_000) {
    return refused(
      `It is a table of more than ${MAX_MEGABYTES} MB, the most that Firefight reads.`,
    );
  }
  const rows = rowsIn(text, separator, MAX_LINES + 1);
  return rows.length > MAX_LINES ? refused(TOO_MANY) : tablesIn(rows, 1);
}

export function tablesInJson(documents: unknown[]): Table[] | Refused | undefined {
  const rows = documents.length === 1 ? rowsInJson(documents[0], MAX_DOCUMENTS + 1) : undefined;
  const head = rows?.slice(0, HEAD.rows) ?? [];
  return rows && (isHeaded(head) || isGrid(head)) ? tablesIn(rows, 0) : undefined;
}

/** A stat block may end in a table of its weapons, and is still a stat block. */
function isHeaded(rows: string[][]): boolean {
  const at = rows.findIndex(isHeadings);
  return at >= 0 && !namesStats(rows.slice(0, at));
}

/** With no headings that are known: even rows, and a column of numbers or dice. */
function isGrid(rows: string[][]): boolean {
  const filled = rows.filter((cells) => filledIn(cells) > 1);
  const width = filled[0]?.length ?? 0;
  const body = filled.length > 1 ? filled.slice(1) : filled;
  const isEven = width >= FEWEST_UNNAMED_COLUMNS && filled.every((cells) => cells.length === width);
  const isMostly = filled.length > rows.filter((cells) => filledIn(cells) === 1).length;
  const hasValues = range(0, width - 1).some((column) =>
    body.every((cells) => isValue(cells[column] ?? '')),
  );
  // Stats may head its columns, but not with their numbers.
  const unheaded = rows.filter((cells) => cells !== filled[0] || /\d/.test(cells.join('')));
  return isEven && isMostly && hasValues && !namesStats(unheaded);
}

function namesStats(rows: string[][]): boolean {
  const words = rows.flat().flatMap((cell) => cell.match(/\p{L}+/gu) ?? []);
  return new Set(words.flatMap((word) => statNamed(word) ?? [])).size > 2;
}

function isValue(cell: string): boolean {
  return numberIn(cell) !== undefined || (/^\d\S{0,12}$/.test(cell) && namesDice(cell));
}

function filledIn(cells: string[]): number {
  return cells.filter((cell) => cell !== '').length;
}

function tablesIn(lines: string[][], firstNumber: number): Table[] | Refused {
  const rows = lines
    .map((cells, index) => ({ number: index + firstNumber, cells }))
    .filter(({ cells }) => filledIn(cells) > 0);
  if (rows.length > MAX_DOCUMENTS + 1) return refused(TOO_MANY);
  if (rows.some(({ cells }) => cells.length > MAX_COLUMNS)) {
    return refused(`It has more than ${MAX_COLUMNS} columns, the most that Firefight reads.`);
  }
  const starts = rows.flatMap(({ cells }, index) => (isHeadings(cells) ? index : []));
  if (starts.length === 0) return [unmatched(rows)];

  // Headings that come again, as on each page of a printout, go on with their table.
  const sections = new Map<string, { headings: string[]; rows: Row[] }>();
  for (const [index, start] of starts.entries()) {
    const headings = rows[start]?.cells ?? [];
    const section = sections.get(headings.join('\n')) ?? { headings, rows: [] };
    for (const row of rows.slice(start + 1, starts[index + 1])) section.rows.push(row);
    sections.set(headings.join('\n'), section);
  }
  if (sections.size > MAX_TABLES) {
    return refused(`It holds more than ${MAX_TABLES} tables, the most read at once.`);
  }
  const titles = rows.slice(0, starts[0]);
  return [...sections.values()].map((section, index) =>
    tableOf(section.headings, section.rows, index === 0 ? titles : []),
  );
}

/** Cells are often copied without their headings. */
function unmatched(rows: Row[]): Table {
  const start = rows.findIndex(({ cells }) => filledIn(cells) > 1);
  const first = rows[start]?.cells ?? [];
  if (first.some(isValue))
    return tableOf(
      first.map(() => ''),
      rows,
      [],
    );
  return tableOf(first, rows.slice(start + 1), rows.slice(0, start));
}

function tableOf(headings: string[], body: Row[], titles: Row[]): Table {
  const rows = body.filter(isEntry);
  const strays = [...titles, ...body.filter((row) => !isEntry(row))];
  return tableAs({ headings, rows, strays }, subjectOf(headings));
}

/** Not a title, a line of units or the totals. */
function isEntry({ cells }: Row): boolean {
  const [first = '', ...others] = cells.filter((cell) => cell !== '');
  const isUnits = [first, ...others].every((cell) => /^\(\D*\)$/.test(cell));
  return others.length > 0 && !isUnits && !/^(grand |sub)?totals?:?$/i.test(first);
}

/** With its columns matched afresh. */
export function tableAs(table: Omit<Table, 'subject' | 'match'>, subject: Subject): Table {
  const match = matchOf(table.headings, subject);
  for (const [column, heading] of table.headings.entries()) {
    const field = AS_NUMBERS.get(keyOf(heading));
    const isWhole = ({ cells }: Row): boolean => /^(0|[1-9]\d*|-?)$/.test(cells[column] ?? '');
    if (field && !match.includes(field) && table.rows.every(isWhole)) match[column] = field;
  }
  return { ...table, subject, match };
}
