import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { newId } from '../../store/random';
import { Button } from '../parts/Button';
import type { Row } from './RowList';

interface Props<R extends Row> {
  label: string;
  starters: R[];
  isOpen: boolean;
  onPick: (row: R) => void;
}

/** Ready-made rows, a tap each. They fold away once the sheet has one of its own. */
export function StarterChips<R extends Row>({ label, starters, isOpen, onPick }: Props<R>): VNode {
  const [startsOpen] = useState(isOpen);
  return (
    <details open={startsOpen}>
      <summary class="note">{label}</summary>
      <div class="chips">
        {starters.map((starter) => (
          <Button key={starter.id} look="chip" onClick={() => onPick({ ...starter, id: newId() })}>
            + {starter.name}
          </Button>
        ))}
      </div>
    </details>
  );
}
