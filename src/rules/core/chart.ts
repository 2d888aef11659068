import * as v from 'valibot';
import { Id, Name } from './schema';

export const ChartRowSchema = v.record(
  Id,
  v.union([Name, v.pipe(v.number(), v.finite()), v.null()]),
);
export type ChartRow = v.InferOutput<typeof ChartRowSchema>;

/** An empty cell is null. A flag is 1 when set. A ratio is short text, such as "1/3". */
export type Column = { id: string; label: string; required?: boolean } & (
  | { kind: 'text' | 'ratio' | 'flag' }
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
  /**
   * What its rows are, for a chart that starts empty and adds to the rules' own list. Each row has
   * an `id`, so that it can be renamed while sheets point to it.
   */
  adds?: string;
  /** Names the row at fault. */
  problemIn(rows: ChartRow[]): string | undefined;
}
