import { commit, type Gesture } from '../../store/commit';
import type { LogEntry } from '../../store/database';
import { redo, undo } from '../../store/history';
import { newId } from '../../store/random';
import { announcement, problem, reportStorage, result, unreadable } from './notices';
import { showChange } from './watchers';

/**
 * Stores a gesture, and resolves to whether it was stored and is on show. A failure is shown with a Retry, and
 * `then` runs once it has succeeded either way.
 */
export function run(
  gesture: Gesture,
  then?: (entry: LogEntry | undefined) => void,
): Promise<boolean> {
  const id = newId();
  return attempt(async () => {
    const entry = await commit(id, gesture);
    await showChange();
    result.set(entry?.workings ? entry : undefined);
    if (entry) announcement.set([entry.name, ...(entry.details ?? [])].join('. '));
    then?.(entry);
  });
}

export function runUndo(): void {
  reverse(undo, 'Undone');
}

export function runRedo(): void {
  reverse(redo, 'Redone');
}

function reverse(step: (id: string) => Promise<string | undefined>, verb: string): void {
  const id = newId();
  attempt(async () => {
    const label = await step(id);
    await showChange();
    result.set(undefined);
    if (label) announcement.set(`${verb}: ${label}`);
  });
}

async function attempt(write: () => Promise<void>): Promise<boolean> {
  problem.set(undefined);
  unreadable.set([]);
  try {
    await write();
    return true;
  } catch (error) {
    reportStorage(error, 'saved', () => attempt(write));
    return false;
  }
}
