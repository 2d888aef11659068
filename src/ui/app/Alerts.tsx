import type { VNode } from 'preact';
import { counted } from '../../rules/core/numbers';
import { Button } from '../parts/Button';
import { useFact } from './fact';
import { problem, unreadable } from './notices';

export function Alerts(): VNode {
  const current = useFact(problem);
  const damaged = useFact(unreadable);
  return (
    <>
      {current && (
        <div class="alert floating" role="alert">
          <p>{current.message}</p>
          <div class="buttons">
            {current.retry && <Button onClick={current.retry}>Retry</Button>}
            {current.retry && (
              <a class="button" href="#/backup">
                Back up
              </a>
            )}
            <Button onClick={() => problem.set(undefined)}>Dismiss</Button>
          </div>
        </div>
      )}
      {damaged.length > 0 && (
        <div class="alert row" role="alert">
          <p>{counted(damaged.length, 'stored record')} cannot be read. The rest is safe.</p>
          <a class="button" href="#/backup">
            Rescue
          </a>
        </div>
      )}
    </>
  );
}
