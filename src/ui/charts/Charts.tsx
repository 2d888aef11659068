import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../../rules/contracts/table';
import type { Chart, ChartRow } from '../../rules/core/chart';
import { cellText, isStandIn, rowsOf } from '../../rules/core/chart-rows';
import { isSame } from '../../rules/core/stored';
import { useEdits } from '../app/useEdits';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { ChartEditor } from './ChartEditor';
import { blankDraft, type DraftRow, draftsOf, keepDrafts, keptDrafts, rowsFrom } from './drafts';
import { useLeaving } from './useLeaving';
import './charts.css';

export function Charts({ table, charts }: { table: Table; charts: Chart[] }): VNode {
  return (
    <>
      {charts.map((chart) => (
        <ChartCard key={`${table.id}/${chart.id}`} table={table} chart={chart} />
      ))}
    </>
  );
}

function ChartCard({ table, chart }: { table: Table; chart: Chart }): VNode {
  const [, edit] = useEdits(table, { kind: 'tables' });
  const key = `firefight-chart/${table.id}/${chart.id}`;
  const [drafts, showDrafts] = useState(() => keptDrafts(key));
  const setDrafts = (next: DraftRow[] | undefined): void => {
    keepDrafts(key, next);
    showDrafts(next);
  };
  const rows = rowsOf(table, chart);
  const isOurs = isStandIn(table, chart);
  const save = (edited: ChartRow[]): void => {
    const change = (stored: Table): Table => ({
      ...stored,
      charts: { ...stored.charts, [chart.id]: edited },
    });
    edit(`Edited the ${chart.title}`, change, () => setDrafts(undefined));
  };
  useLeaving(() => {
    if (!drafts) return;
    const edited = rowsFrom(drafts, chart);
    if (isSame(drafts, draftsOf(rows, chart))) keepDrafts(key, undefined);
    else if (!chart.problemIn(edited)) save(edited);
  });
  const reset = (): void => {
    const change = (stored: Table): Table => {
      const { [chart.id]: _edited, ...charts } = stored.charts;
      return { ...stored, charts };
    };
    edit(`Reset the ${chart.title}`, change);
  };

  if (rows.length === 0 && !drafts) {
    return (
      <Card title={chart.title}>
        <p class="note">{chart.adds}</p>
        <Button onClick={() => setDrafts([blankDraft(chart)])}>
          Add<span class="unseen"> to the {chart.title}</span>
        </Button>
      </Card>
    );
  }
  return (
    <Card title={chart.title} note={isOurs && !chart.adds ? 'our stand-in' : 'this table’s own'}>
      {drafts ? (
        <ChartEditor
          chart={chart}
          drafts={drafts}
          onDrafts={setDrafts}
          onSave={save}
          onCancel={() => setDrafts(undefined)}
        />
      ) : (
        <>
          {isOurs && (
            <p class="note">The text’s own chart is lost. If you have it, enter it here.</p>
          )}
          <ChartTable chart={chart} rows={rows} />
          <div class="buttons">
            <Button onClick={() => setDrafts(draftsOf(rows, chart))}>
              Edit<span class="unseen"> the {chart.title}</span>
            </Button>
            {!isOurs && (
              <Button onClick={reset}>{chart.adds ? 'Remove all' : 'Reset to the stand-in'}</Button>
            )}
          </div>
        </>
      )}
    </Card>
  );
}

function ChartTable({ chart, rows }: { chart: Chart; rows: ChartRow[] }): VNode {
  return (
    <table class="chart" aria-label={chart.title}>
      <thead>
        <tr>
          {chart.columns.map(({ id, label }) => (
            <th key={id} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {chart.columns.map((column) => (
              <td key={column.id} class={`cell-${column.kind}`}>
                {cellText(row, column)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
