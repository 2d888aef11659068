import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Chart, ChartRow, Column } from '../../rules/core/chart';
import { Button } from '../parts/Button';
import { Switch } from '../parts/Switch';
import { blankDraft, type DraftRow, rowsFrom } from './drafts';

interface Props {
  chart: Chart;
  drafts: DraftRow[];
  onDrafts: (drafts: DraftRow[]) => void;
  onSave: (rows: ChartRow[]) => void;
  onCancel: () => void;
}

/** A chart is only sound as a whole, so it is not stored key by key. */
export function ChartEditor({ chart, drafts, onDrafts, onSave, onCancel }: Props): VNode {
  const { columns } = chart;
  const edited = rowsFrom(drafts, chart);
  const problem = chart.problemIn(edited);
  // One that was left unsound says so as it opens.
  const [wasRefused, setRefused] = useState(problem !== undefined);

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
                onText={(text) => onDrafts(drafts.with(index, { ...draft, [column.id]: text }))}
              />
            ))}
          </div>
          <div class="buttons">
            <Button
              look="quiet"
              onClick={() => onDrafts(drafts.toSpliced(index + 1, 0, blankDraft(chart)))}
            >
              Add a row below
            </Button>
            {drafts.length > 1 && (
              <Button look="quiet" onClick={() => onDrafts(drafts.toSpliced(index, 1))}>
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
