import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Chart, ChartRow, Column } from '../../rules/core/chart';
import { cellText, readCell } from '../../rules/core/chart-rows';
import { Button } from '../parts/Button';
import { Switch } from '../parts/Switch';

/** A row as it is being typed, by column. */
type Draft = Record<string, string>;

interface Props {
  chart: Chart;
  rows: ChartRow[];
  onSave: (rows: ChartRow[]) => void;
  onCancel: () => void;
}

/** A chart is only sound as a whole, so nothing is stored until it is saved. */
export function ChartEditor({ chart, rows, onSave, onCancel }: Props): VNode {
  const { columns } = chart;
  const byColumn = <Cell,>(cell: (column: Column) => Cell): Record<string, Cell> =>
    Object.fromEntries(columns.map((column) => [column.id, cell(column)]));
  const [drafts, setDrafts] = useState<Draft[]>(() =>
    rows.map((row) => byColumn((column) => cellText(row, column))),
  );
  const [wasRefused, setRefused] = useState(false);
  const edited = drafts.map((draft) =>
    byColumn((column) => readCell(draft[column.id] ?? '', column)),
  );
  const problem = chart.problemIn(edited);

  return (
    <>
      <p class="note">{chart.help}</p>
      {drafts.map((draft, index) => (
        <fieldset key={index} class="chart-row">
          <legend>Row {index + 1}</legend>
          <div class="chart-cells">
            {columns.map((column) => (
              <Cell
                key={column.id}
                column={column}
                text={draft[column.id] ?? ''}
                onText={(text) => setDrafts(drafts.with(index, { ...draft, [column.id]: text }))}
              />
            ))}
          </div>
          <div class="buttons">
            <Button look="quiet" onClick={() => setDrafts(drafts.toSpliced(index + 1, 0, {}))}>
              Add a row below
            </Button>
            {drafts.length > 1 && (
              <Button look="quiet" onClick={() => setDrafts(drafts.toSpliced(index, 1))}>
                Remove
              </Button>
            )}
          </div>
        </fieldset>
      ))}
      <div class="chart-actions">
        {wasRefused && problem && (
          <p class="fault" role="alert">
            Not saved. {problem}
          </p>
        )}
        <div class="buttons">
          <Button onClick={onCancel}>Cancel</Button>
          <Button look="primary" onClick={() => (problem ? setRefused(true) : onSave(edited))}>
            Save the chart
          </Button>
        </div>
      </div>
    </>
  );
}

function Cell(props: { column: Column; text: string; onText: (text: string) => void }): VNode {
  const { column, text, onText } = props;
  if (column.kind === 'flag') {
    return (
      <Switch label={column.label} on={text !== ''} onChange={(on) => onText(on ? 'yes' : '')} />
    );
  }
  // An iPhone's number keys have no minus.
  const isUnsigned = column.kind === 'number' && column.min >= 0;
  return (
    <label class={`text cell-${column.kind}`}>
      <span>{column.label}</span>
      <input
        value={text}
        inputMode={isUnsigned ? 'decimal' : 'text'}
        autocomplete="off"
        onInput={(event) => onText(event.currentTarget.value)}
      />
    </label>
  );
}
