import * as v from 'valibot';
import type { Chart, ChartRow, Column } from '../core/chart';
import { problemInEach, textIn } from '../core/chart-rows';
import { Id } from '../core/schema';
import { LOAD_CHART_ID, readFactor } from './sheet/loads';

const FACTORS: Column[] = [
  { id: 'soft', label: 'Soft SP', kind: 'ratio' },
  { id: 'hard', label: 'Hard SP', kind: 'ratio' },
  { id: 'past', label: 'Past SP', kind: 'ratio' },
  { id: 'bare', label: 'No SP', kind: 'ratio' },
];
const COLUMNS: Column[] = [
  { id: 'name', label: 'Name', kind: 'text', required: true },
  ...FACTORS,
  { id: 'burns', label: 'Burns', kind: 'flag' },
];

export const LOAD_CHART: Chart = {
  id: LOAD_CHART_ID,
  title: 'House ammunition',
  help: 'Each number multiplies: the SP of soft and of hard armour, the damage that gets past armour, and the damage where there is none. Write 1/2, 1.5 or 2, or leave it empty for no change.',
  columns: COLUMNS,
  standIn: [],
  adds: 'Loads of your own, which every weapon at this table can then use.',
  problemIn: (rows) => problemInEach(rows, COLUMNS, problemInLoad),
};

function problemInLoad(row: ChartRow): string | undefined {
  if (!v.is(Id, row.id)) return 'It has no id.';
  const unread = FACTORS.find(({ id }) => readFactor(row[id]) === undefined);
  if (!unread) return undefined;
  const text = textIn(row, unread.id);
  return `“${unread.label}” must be a number from 0 to 10, such as 1/2 or 1.5, not “${text}”.`;
}
