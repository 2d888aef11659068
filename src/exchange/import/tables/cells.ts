// Rows of cells: from CSV with any usual separator, Markdown or a JSON list, and back to CSV.
import Papa from 'papaparse';
import { isObject, type Loose, textOf } from '../loose';

export const SEPARATORS = ['\t', ',', ';', '|'];
export const MAX_COLUMNS = 200;

/** A spreadsheet would run such a cell, so an apostrophe goes before it. */
const FORMULA = /^'*[=+\-@\t\r]/;
const MARKDOWN_RULE = /^[ \t|]*:?-+:?[ \t]*\|[-|: \t]*$/m;
/** A code fence, Excel's note of its separator, and the rule under a heading. */
const FURNITURE = /^(```\w*|sep=.?|[-=+: ]{3,})$/;

/** No more than `most` of them. An empty line is a row too, so that rows keep their numbers. */
export function rowsIn(text: string, separator: string, most: number): string[][] {
  const plain = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const isMarkdown = separator === '|' && MARKDOWN_RULE.test(plain);
  const rows = isMarkdown
    ? plain.split('\n', most).map(markdownRow)
    : csvRows(plain, separator, most);
  // One cell too many is enough to refuse a row by.
  return rows
    .map((cells) => cells.slice(0, MAX_COLUMNS + 1).map(cellOf))
    .map((cells) => (FURNITURE.test(cells.join('')) ? [] : cells));
}

function csvRows(text: string, delimiter: string, most: number): string[][] {
  const reading = { delimiter, newline: '\n' };
  // People type a space after the comma, behind which the parser would not see a quotation mark.
  const tight = text.replace(new RegExp(`(?<=[${delimiter}]) +(?="[^"])`, 'g'), '');
  const whole = Papa.parse(tight, { ...reading, preview: most });
  if (whole.errors.length === 0) return whole.data;
  // A stray quotation mark spoils the quoting of its own line only.
  return tight.split('\n', most).map((line) => {
    const quoted = Papa.parse(line, reading);
    const read =
      quoted.errors.length === 0 ? quoted : Papa.parse(line, { ...reading, fastMode: true });
    return read.data[0] ?? [];
  });
}

function markdownRow(line: string): string[] {
  return line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim().replace(/^(\*{1,2}|_{1,2}|`)(.+)\1$/, '$2'))
    .map((cell) => cell.replace(/\\([|*_])/g, '$1'));
}

function cellOf(raw: string): string {
  const cell = textOf(raw);
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** Of a list of flat objects, whose keys are the first row, or of a list of lists. */
export function rowsInJson(document: unknown, most: number): string[][] | undefined {
  const [list, ...others] = isObject(document) ? Object.values(document) : [document];
  if (!Array.isArray(list) || others.length > 0) return undefined;
  const entries = list.slice(0, most + 1);
  if (entries.every(isFlatList)) return entries.map((row) => row.map(jsonCell));
  if (!entries.every(isFlatObject)) return undefined;

  const keys = new Set<string>();
  for (const entry of entries) {
    for (const key of Object.keys(entry)) keys.add(key);
    // The headings are enough to refuse it by.
    if (keys.size > MAX_COLUMNS) return [[...keys]];
  }
  const headings = [...keys];
  return [headings, ...entries.map((entry) => headings.map((key) => jsonCell(entry[key])))];
}

function isPlain(value: unknown): boolean {
  return value === null || typeof value !== 'object';
}

function isFlatList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.every(isPlain);
}

function isFlatObject(value: unknown): value is Loose {
  return isObject(value) && Object.values(value).every((each) => isPlain(each) || isFlatList(each));
}

function jsonCell(value: unknown): string {
  if (Array.isArray(value)) return value.map(jsonCell).join('\n');
  return typeof value === 'boolean' ? String(value) : textOf(value);
}

/** The byte-order mark tells Excel that it is UTF-8. */
export function csvOf(rows: (string | number | null)[][]): string {
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}
