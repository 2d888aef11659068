import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clipped, lineOf } from '../../exchange/import/loose';
import { fieldsOf, rematched, type Subject } from '../../exchange/import/tables/columns';
import { type Table, tableAs } from '../../exchange/import/tables/find';
import { headingOf, unreadColumns } from '../../exchange/import/tables/read';
import { counted } from '../../rules/core/numbers';
import { listed } from '../../rules/core/shapes';
import { Choices } from '../parts/Choices';
import { Picker } from '../parts/Picker';
import './import.css';

const SUBJECTS: { id: Subject; label: string }[] = [
  { id: 'items', label: 'Weapons or armour' },
  { id: 'npcs', label: 'NPCs' },
];
const LONGEST_SAMPLE = 30;

interface Props {
  /** The file, where there are several. */
  source: string | undefined;
  table: Table;
  onChange: (table: Table) => void;
}

/** What each column of a table is read as. It starts open if one is not read. */
export function ColumnsCard({ source, table, onChange }: Props): VNode {
  const unread = unreadColumns(table).length;
  const [startsOpen] = useState(unread > 0);
  const fields = [{ field: null, label: 'Not read' }, ...fieldsOf(table.subject)];
  const sampleOf = (column: number): string =>
    lineOf(table.rows.find(({ cells }) => cells[column])?.cells[column]);
  const pick = (column: number, index: number): void =>
    onChange({ ...table, match: rematched(table.match, column, fields[index]?.field ?? null) });
  return (
    <details class="card" open={startsOpen}>
      <summary>
        {listed(
          'Columns',
          source,
          counted(table.rows.length, 'row'),
          unread > 0 && `${counted(unread, 'column')} not read`,
        )}
      </summary>
      <div class="stack">
        <Choices
          label="The table holds"
          choices={SUBJECTS}
          value={table.subject}
          onChange={(subject) => onChange(tableAs(table, subject))}
        />
        <div class="matches">
          {table.match.map((field, column) => (
            <div key={column}>
              <Picker
                label={headingOf(table, column)}
                names={fields.map(({ label }) => label)}
                index={fields.findIndex((each) => each.field === field)}
                onPick={(index) => pick(column, index)}
              />
              <p class="note">{clipped(sampleOf(column), LONGEST_SAMPLE)}</p>
            </div>
          ))}
        </div>
      </div>
    </details>
  );
}
