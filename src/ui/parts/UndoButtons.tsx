import type { VNode } from 'preact';
import { undoLabels } from '../../store/history';
import { runRedo, runUndo } from '../app/run';
import { useLive } from '../app/useLive';
import { isolated } from './direction';

export function UndoButtons(): VNode {
  const labels = useLive(undoLabels);
  return (
    <>
      {labels?.redo && <Step name="Redo" label={labels.redo} onClick={runRedo} />}
      <Step name="Undo" label={labels?.undo} onClick={runUndo} />
    </>
  );
}

function Step({
  name,
  label,
  onClick,
}: {
  name: string;
  label: string | undefined;
  onClick: () => void;
}): VNode {
  const shown = label && isolated(label);
  // The label is drawn by the stylesheet, so that the button's name stays the one word.
  return (
    <button type="button" class="button undo" title={shown} disabled={!label} onClick={onClick}>
      {name}
      {shown && <small aria-hidden="true" data-label={shown.replace(/^[^:]*: /, '')} />}
    </button>
  );
}
