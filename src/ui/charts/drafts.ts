// A chart that is being typed is not always sound enough to store, so it waits in the browser tab.
import * as v from 'valibot';
import type { Chart, ChartRow } from '../../rules/core/chart';
import { cellText, readCell } from '../../rules/core/chart-rows';
import { newId } from '../../store/random';

/** A row as it is being typed, by column. */
export type DraftRow = Record<string, string>;

const DraftsSchema = v.pipe(v.string(), v.parseJson(), v.array(v.record(v.string(), v.string())));

export function blankDraft({ adds }: Chart): DraftRow {
  return adds ? { id: newId() } : {};
}

export function draftsOf(rows: ChartRow[], { columns, adds }: Chart): DraftRow[] {
  return rows.map((row) => ({
    ...(adds && { id: `${row.id}` }),
    ...Object.fromEntries(columns.map((column) => [column.id, cellText(row, column)])),
  }));
}

export function rowsFrom(drafts: DraftRow[], { columns, adds }: Chart): ChartRow[] {
  return drafts.map((draft) => ({
    ...(adds && { id: draft.id ?? null }),
    ...Object.fromEntries(
      columns.map((column) => [column.id, readCell(draft[column.id] ?? '', column)]),
    ),
  }));
}

export function keptDrafts(key: string): DraftRow[] | undefined {
  const kept = v.safeParse(DraftsSchema, sessionStorage.getItem(key));
  return kept.success ? kept.output : undefined;
}

export function keepDrafts(key: string, drafts: DraftRow[] | undefined): void {
  if (drafts) sessionStorage.setItem(key, JSON.stringify(drafts));
  else sessionStorage.removeItem(key);
}
