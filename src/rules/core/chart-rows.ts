// Reading and checking the charts that a table can edit.
import type { Chart, ChartRow, Column } from './chart';
import { numeral, readNumber } from './numbers';
import { MAX_NAME } from './stored';

interface HasCharts {
  charts: Record<string, ChartRow[]>;
}

const MAX_CHART_ROWS = 100;

/** What is wrong with a row, given the one above it. Every cell is already known to be sound. */
export type RowCheck = (
  row: ChartRow,
  above: ChartRow | undefined,
  isLast: boolean,
) => string | undefined;

export function numberIn(row: ChartRow | undefined, column: string): number | undefined {
  const cell = row?.[column];
  return typeof cell === 'number' ? cell : undefined;
}

export function textIn(row: ChartRow, column: string): string {
  return `${row[column] ?? ''}`.trim();
}

/** Charts print a penalty as −2 or as 2. This is the number to subtract. */
export function penaltyIn(row: ChartRow): number {
  return Math.abs(numberIn(row, 'penalty') ?? 0);
}

export const PENALTY_COLUMN: Column = {
  id: 'penalty',
  label: 'Penalty',
  kind: 'number',
  min: -99,
  max: 99,
};

export function problemInRows(
  rows: ChartRow[],
  columns: Column[],
  check: RowCheck,
): string | undefined {
  return rows.length < 2 ? 'A chart needs at least two rows.' : problemInEach(rows, columns, check);
}

export function problemInEach(
  rows: ChartRow[],
  columns: Column[],
  check: RowCheck,
): string | undefined {
  if (rows.length > MAX_CHART_ROWS) return `A chart has at most ${MAX_CHART_ROWS} rows.`;
  for (const [index, row] of rows.entries()) {
    const inCell = columns.map((column) => problemInCell(row, column)).find(Boolean);
    const problem = inCell ?? check(row, rows[index - 1], index === rows.length - 1);
    if (problem) return `Row ${index + 1}: ${problem}`;
  }
  return undefined;
}

function problemInCell(row: ChartRow, column: Column): string | undefined {
  const cell = row[column.id];
  const text = textIn(row, column.id);
  const name = `“${column.label}”`;
  if (text === '') return column.required ? `${name} is empty.` : undefined;
  if (column.kind === 'number') {
    const { min, max, decimals } = column;
    const isNumber = typeof cell === 'number' && (decimals || Number.isInteger(cell));
    if (isNumber && cell >= min && cell <= max) return undefined;
    const kind = decimals ? 'a number' : 'a whole number';
    return `${name} must be ${kind} from ${numeral(min)} to ${max}, not “${text}”.`;
  }
  if (column.kind === 'flag') return cell === 0 || cell === 1 ? undefined : `${name} is yes or no.`;
  return text.length > MAX_NAME ? `${name} is over ${MAX_NAME} characters.` : undefined;
}

// Odds look a chart up down every branch, so each stored one is checked once.
const soundness = new WeakMap<ChartRow[], boolean>();

/** The table's own rows. An unsound chart, which only a damaged record can hold, is passed over. */
export function rowsOf(table: HasCharts, chart: Chart): ChartRow[] {
  const own = table.charts[chart.id];
  if (!own) return chart.standIn;
  if (!soundness.has(own)) soundness.set(own, chart.problemIn(own) === undefined);
  return soundness.get(own) ? own : chart.standIn;
}

export function isStandIn(table: HasCharts, chart: Chart): boolean {
  return rowsOf(table, chart) === chart.standIn;
}

/** The first row that fits. The last row of a sound chart is open-ended. */
export function lookUp(rows: ChartRow[], fits: (row: ChartRow) => boolean): ChartRow {
  return rows.find(fits) ?? rows.at(-1) ?? {};
}

/** A cell as it is printed, and as it is offered for editing. */
export function cellText(row: ChartRow, column: Column): string {
  const cell = row[column.id];
  if (column.kind === 'flag') return cell === 1 ? 'yes' : '';
  // Not rounded, or saving the chart would change it.
  return typeof cell === 'number' ? `${cell}`.replace('-', '−') : (cell ?? '');
}

/** What is not a number is kept as it was typed, so that the chart's check can quote it. */
export function readCell(text: string, column: Column): ChartRow[string] {
  const typed = text.trim();
  if (typed === '') return null;
  if (column.kind === 'flag') return 1;
  return column.kind === 'number' ? (readNumber(typed) ?? typed) : typed;
}
