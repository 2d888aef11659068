import type { VNode } from 'preact';
import { obstacleTo, type Step, stepToRedo, stepToUndo } from '../../game/log';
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
      {undone && <StepButton name="Redo" step={undone} steps={steps} onClick={redo} />}
      <StepButton name="Undo" step={stepToUndo(steps, owner)} steps={steps} onClick={undo} />
    </>
  );
}

interface StepProps {
  name: string;
  step: Step | undefined;
  steps: readonly Step[];
  onClick: () => void;
}

/** One that has to wait for another step is dimmed and names none, but a tap says why. */
function StepButton({ name, step, steps, onClick }: StepProps): VNode {
  const mustWait = step && obstacleTo(step, steps);
  const shown = step && !mustWait ? isolated(step.label) : undefined;
  // The label is drawn by the stylesheet, so that the button's name stays the one word.
  return (
    <button
      type="button"
      class={`button undo ${mustWait ? 'refused' : ''}`}
      title={shown}
      aria-keyshortcuts={step?.undone ? 'Control+Shift+Z' : 'Control+Z'}
      disabled={!step}
      onClick={onClick}
    >
      {name}
      {shown && <small aria-hidden="true" data-label={shown.replace(/^[^:]*: /, '')} />}
    </button>
  );
}
