import * as v from 'valibot';
import { Id, Name } from './schema';

export const ChartRowSchema = v.record(
  Id,
  v.union([Name, v.pipe(v.number(), v.finite()), v.null()]),
);
export type ChartRow = v.InferOutput<typeof ChartRowSchema>;

/** An empty cell is null. A flag is 1 when set. */
export type Column = { id: string; label: string; required?: boolean } & (
  | { kind: 'text' | 'flag' }
  | { kind: 'number'; min: number; max: number; decimals?: boolean }
);

/** A look-up that the source lost, which a table can replace with its own. */
export interface Chart {
  id: string;
  title: string;
  /** How to read it and fill it in. */
  help: string;
  columns: Column[];
  standIn: ChartRow[];
  /** Names the row at fault. */
  problemIn(rows: ChartRow[]): string | undefined;
}
