// The Damage Chart. The text's own is lost, so the rows here are our stand-in.
import type { Chart, ChartRow, Column } from '../../../core/chart';
import {
  lookUp,
  numberIn,
  PENALTY_COLUMN,
  penaltyIn,
  problemInRows,
  type RowCheck,
} from '../../../core/chart-rows';
import { numeral } from '../../../core/numbers';

export const HIGHEST_DC = 9;

const RESULT = { kind: 'number', min: -999, max: 999 } as const;
const COLUMNS: Column[] = [
  { id: 'from', label: 'From', ...RESULT },
  { id: 'to', label: 'To', ...RESULT },
  { id: 'hits', label: 'Hits', kind: 'number', min: 0, max: 999, required: true },
  { id: 'threshold', label: 'DC cap', kind: 'number', min: 1, max: HIGHEST_DC },
  PENALTY_COLUMN,
  { id: 'bleeding', label: 'Bleed', kind: 'number', min: 0, max: 99 },
  { id: 'fatal', label: 'Fatal', kind: 'flag' },
];

function rowFrom(cells: (number | null)[]): ChartRow {
  return Object.fromEntries(COLUMNS.map(({ id }, index) => [id, cells[index] ?? null]));
}

export const DAMAGE_CHART: Chart = {
  id: 'tranzfuzion',
  title: 'Damage Chart',
  help: 'Rows run from the lowest result to the highest, with no gaps. The first has no “From” and the last no “To”. 0 Hits is a miss. “DC cap” is the threshold: a weapon does at most the Hits on the first row whose cap reaches its DC. “Bleed” is Hits lost each round.',
  columns: COLUMNS,
  standIn: [
    [null, 50, 0],
    [51, 60, 2],
    [61, 70, 5, 1],
    [71, 80, 10, 2],
    [81, 90, 15, 3, -1],
    [91, 100, 20, 4, -2, 1],
    [101, 115, 25, 5, -2, 2],
    [116, 130, 30, 6, -3, 3],
    [131, 145, 35, 7, -4, 4],
    [146, 160, 40, 8, -5, 5],
    [161, null, 45, 9, -6, 6, 1],
  ].map(rowFrom),
  problemIn: (rows) => problemInRows(rows, COLUMNS, problemInRow) ?? problemInThresholds(rows),
};

const problemInRow: RowCheck = (row, above, isLast) => {
  const from = numberIn(row, 'from');
  const to = numberIn(row, 'to');
  if (isLast && to !== undefined)
    return 'the last row takes every higher result, so leave “To” empty.';
  if (!isLast && to === undefined) return '“To” is empty.';
  if (!above) {
    if (from !== undefined) return 'the first row takes every lower result, so leave “From” empty.';
    return hitsOn(row) === 0 ? undefined : 'the first row is the miss, with 0 Hits.';
  }
  if (from === undefined) return '“From” is empty.';
  const next = (numberIn(above, 'to') ?? 0) + 1;
  if (from > next) return `there is a gap before it. It should start at ${numeral(next)}.`;
  if (from < next) return `it overlaps the row above. It should start at ${numeral(next)}.`;
  if (to !== undefined && to < from) return '“To” is less than “From”.';
  if (hitsOn(row) < hitsOn(above)) return 'it does fewer Hits than the row above.';
  return isLast && hitsOn(row) === 0 ? 'no row does any Hits.' : undefined;
};

function problemInThresholds(rows: ChartRow[]): string | undefined {
  let highest = 0;
  for (const [index, row] of rows.entries()) {
    const threshold = numberIn(row, 'threshold');
    if (threshold === undefined) continue;
    if (hitsOn(row) === 0) return `Row ${index + 1}: a miss cannot have a DC cap.`;
    if (threshold <= highest) return `Row ${index + 1}: its DC cap must be above ${highest}.`;
    highest = threshold;
  }
  if (highest === HIGHEST_DC) return undefined;
  return `Row ${rows.length}: no row so far has a DC cap of ${HIGHEST_DC}.`;
}

function hitsOn(row: ChartRow): number {
  return numberIn(row, 'hits') ?? 0;
}

export interface ChartResult {
  /** The Hits on the row that was rolled. */
  rolled: number;
  /** After the weapon's threshold. */
  hits: number;
  penalty: number;
  bleeding: number;
  fatal: boolean;
}

/** The threshold caps the Hits, but the critical of the row that was rolled still stands. */
export function readChart(rows: ChartRow[], result: number, dc: number): ChartResult {
  const row = lookUp(rows, (own) => result <= (numberIn(own, 'to') ?? Infinity));
  const rolled = hitsOn(row);
  if (dc === 0) return { rolled, hits: 0, penalty: 0, bleeding: 0, fatal: false };
  const counted = Math.min(dc, HIGHEST_DC);
  const cap = lookUp(rows, (own) => (numberIn(own, 'threshold') ?? 0) >= counted);
  const done = rows.indexOf(row) > rows.indexOf(cap) ? cap : row;
  return {
    rolled,
    hits: hitsOn(done),
    penalty: penaltyIn(row),
    bleeding: numberIn(row, 'bleeding') ?? 0,
    fatal: done.fatal === 1,
  };
}

/** The lowest result of each row that is not a miss, with the row's name. */
export function hitRows(rows: ChartRow[]): Map<number, string> {
  const entries = rows
    .filter((row) => hitsOn(row) > 0)
    .map((row): [number, string] => {
      const from = numberIn(row, 'from') ?? 0;
      const to = numberIn(row, 'to');
      return [from, to === undefined ? `${numeral(from)} up` : `${numeral(from)}–${numeral(to)}`];
    });
  return new Map(entries);
}
