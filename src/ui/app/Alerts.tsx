import type { VNode } from 'preact';
import { counted } from '../../rules/core/numbers';
import type { WriteFailure } from '../../store/outbox';
import { Button } from '../parts/Button';
import { causeOf, type Problem, problem, unsaved } from './notices';
import { useSnapshot } from './phone';
import { outbox, waiting } from './run';
import { useSignal } from './signal';

export function Alerts(): VNode {
  const current = useSignal(problem);
  const failure = useSignal(unsaved);
  // Storage that cannot be written often cannot be read either, and one alert is enough.
  const isSameTrouble = failure && current?.retry;
  const { unreadable } = useSnapshot();
  return (
    <>
      {current && !isSameTrouble && <ProblemAlert {...current} />}
      {failure && <UnsavedAlert {...failure} />}
      {unreadable.length > 0 && (
        <div class="alert row" role="alert">
          <p>{counted(unreadable.length, 'stored record')} cannot be read. The rest is safe.</p>
          <a class="button" href="#/backup">
            Rescue
          </a>
        </div>
      )}
    </>
  );
}

/** Only what has gone wrong with this window itself, which says nothing of the game. */
export function Failure(): VNode | null {
  const current = useSignal(problem);
  return current?.retry ? <ProblemAlert {...current} /> : null;
}

function ProblemAlert({ message, retry }: Problem): VNode {
  const dismiss = (): void => problem.set(undefined);
  const tryAgain = (): void => {
    dismiss();
    retry?.();
  };
  return (
    <div class="alert floating" role="alert">
      <p>{message}</p>
      <div class="buttons">
        {retry && <Button onClick={tryAgain}>Retry</Button>}
        {retry && <Button onClick={() => location.reload()}>Reload</Button>}
        <Button onClick={dismiss}>Dismiss</Button>
      </div>
    </div>
  );
}

/** Some browsers mend a lost connection only by a reload. */
function UnsavedAlert({ error, isRepeated }: WriteFailure): VNode {
  const { length } = useSignal(waiting);
  return (
    <div class="alert lasting" role="alert">
      <p>
        {length > 1 ? `${length} changes` : 'That'} could not be saved. {causeOf(error)}
        {isRepeated && ' Reload keeps your typing and taps, and tries again.'}
      </p>
      <div class="buttons">
        <Button onClick={() => outbox.retry()}>Retry</Button>
        {isRepeated && <Button onClick={() => location.reload()}>Reload</Button>}
        <a class="button" href="#/backup">
          Back up
        </a>
        <Button onClick={() => outbox.discard()}>Discard</Button>
      </div>
    </div>
  );
}
