import * as v from 'valibot';
import { Id, Name } from './schema';

export const ChartRowSchema = v.record(
  Id,
  v.union([Name, v.pipe(v.number(), v.finite()), v.null()]),
);
export type ChartRow = v.InferOutput<typeof ChartRowSchema>;

/** A look-up that the source lost, which a table can replace with its own. */
export interface Chart {
  id: string;
  title: string;
  standIn: ChartRow[];
  /** Names the row at fault. */
  problemIn(rows: ChartRow[]): string | undefined;
}
