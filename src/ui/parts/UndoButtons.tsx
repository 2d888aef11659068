import type { VNode } from 'preact';
import { stepToRedo, stepToUndo } from '../../game/log';
import { useSnapshot } from '../app/phone';
import { runReversal } from '../app/run';
import { isolated } from './direction';

/** For what is on screen: a character, a fight, a table or a list. With none, the whole phone. */
export function UndoButtons({ of: owner }: { of: string | undefined }): VNode {
  const { steps } = useSnapshot();
  const redo = (): void => runReversal((latest) => stepToRedo(latest, owner));
  const undo = (): void => runReversal((latest) => stepToUndo(latest, owner));
  const undone = stepToRedo(steps, owner);
  return (
    <>
      {undone && <StepButton name="Redo" label={undone.label} onClick={redo} />}
      <StepButton name="Undo" label={stepToUndo(steps, owner)?.label} onClick={undo} />
    </>
  );
}

function StepButton({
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
