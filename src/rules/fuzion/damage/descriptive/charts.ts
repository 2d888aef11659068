// The wound and health charts. The text's own are lost, so the rows here are our stand-ins.

import type { Table } from '../../../contracts/table';
import type { Chart, ChartRow, Column } from '../../../core/chart';
import {
  lookUp,
  numberIn,
  PENALTY_COLUMN,
  penaltyIn,
  problemInRows,
  type RowCheck,
  rowsOf,
  textIn,
} from '../../../core/chart-rows';

const WOUND_COLUMNS: Column[] = [
  { id: 'name', label: 'Wound', kind: 'text', required: true },
  { id: 'upTo', label: 'Up to BODY ×', kind: 'number', min: 0.1, max: 99, decimals: true },
  PENALTY_COLUMN,
  { id: 'fatal', label: 'Fatal', kind: 'flag' },
];

const LEVEL_COLUMNS: Column[] = [
  { id: 'name', label: 'Level', kind: 'text', required: true },
  { id: 'over', label: 'Over % left', kind: 'number', min: 0, max: 99 },
  PENALTY_COLUMN,
];

/** Each row runs from the limit of the row above to its own, so only the order can be wrong. */
function inOrder(column: string, direction: 'higher' | 'lower'): RowCheck {
  return (row, above, isLast) => {
    const limit = numberIn(row, column);
    if (isLast) {
      return limit === undefined
        ? undefined
        : 'the last row takes all the rest, so leave its limit empty.';
    }
    if (limit === undefined) return 'its limit is empty, which leaves a gap.';
    const before = numberIn(above, column);
    if (before === undefined || (direction === 'higher' ? limit > before : limit < before)) {
      return undefined;
    }
    return `it overlaps the row above. Its limit must be ${direction} than ${before}.`;
  };
}

export const WOUND_CHART: Chart = {
  id: 'wounds',
  title: 'Wound chart',
  help: 'One blow’s Hits, as a multiple of BODY, name the wound. Rows run from the lightest to the worst, and the last has no limit.',
  columns: WOUND_COLUMNS,
  standIn: [
    { name: 'Flesh', upTo: 1, penalty: 0, fatal: null },
    { name: 'Nasty', upTo: 2, penalty: -1, fatal: null },
    { name: 'Brutal', upTo: 3, penalty: -2, fatal: null },
    { name: 'Savage', upTo: 4, penalty: -4, fatal: null },
    { name: 'Mortal', upTo: 8, penalty: -6, fatal: null },
    { name: 'Destroyed', upTo: null, penalty: null, fatal: 1 },
  ],
  problemIn: (rows) => problemInRows(rows, WOUND_COLUMNS, inOrder('upTo', 'higher')),
};

export const LEVEL_CHART: Chart = {
  id: 'levels',
  title: 'Health and fatigue chart',
  help: 'The share of Stun left gives health, and the share of END left gives fatigue. Rows run from the best to the worst, and the last has no limit.',
  columns: LEVEL_COLUMNS,
  standIn: [
    { name: 'Strong', over: 80, penalty: 0 },
    { name: 'Good', over: 60, penalty: -1 },
    { name: 'Fair', over: 40, penalty: -2 },
    { name: 'Weak', over: 20, penalty: -3 },
    { name: 'Feeble', over: null, penalty: -4 },
  ],
  problemIn: (rows) => problemInRows(rows, LEVEL_COLUMNS, inOrder('over', 'lower')),
};

export interface Level {
  name: string;
  /** To subtract. */
  penalty: number;
}

export function woundIn(row: ChartRow): Level & { fatal: boolean } {
  return { name: textIn(row, 'name'), penalty: penaltyIn(row), fatal: row.fatal === 1 };
}

export function woundFor(table: Table, hits: number, body: number): Level & { fatal: boolean } {
  const fits = (row: ChartRow): boolean => hits / body <= (numberIn(row, 'upTo') ?? Infinity);
  return woundIn(lookUp(rowsOf(table, WOUND_CHART), fits));
}

export function levelFor(table: Table, lost: number, full: number): Level {
  const fits = (row: ChartRow): boolean =>
    (full - lost) * 100 > (numberIn(row, 'over') ?? -Infinity) * full;
  const row = lookUp(rowsOf(table, LEVEL_CHART), fits);
  return { name: textIn(row, 'name'), penalty: penaltyIn(row) };
}
