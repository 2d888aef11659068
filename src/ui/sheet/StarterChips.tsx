import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { newId } from '../../store/random';
import { Button } from '../parts/Button';
import type { Row } from './RowList';

interface Props<R extends Row> {
  label: string;
  starters: R[];
  /** What the sheet has already. */
  rows: Row[];
  onPick: (row: R) => void;
}

/** Ready-made rows, a tap each. They fold away once the sheet has one of its own. */
export function StarterChips<R extends Row>({ label, starters, rows, onPick }: Props<R>): VNode {
  const [startsOpen] = useState(rows.length === 0);
  const owned = new Set(rows.map(({ name }) => name));
  return (
    <details open={startsOpen}>
      <summary class="note">{label}</summary>
      <div class="chips">
        {starters.map((starter) => (
          <Button key={starter.id} look="chip" onClick={() => onPick({ ...starter, id: newId() })}>
            + {starter.name}
            {owned.has(starter.name) && <span class="owned" aria-hidden="true" />}
          </Button>
        ))}
      </div>
    </details>
  );
}
