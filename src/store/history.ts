import { writeOnce } from './commit';
import { type LogEntry, log, type UndoStep, undoSteps } from './database';
import { swapIn } from './swap';

const lastDone = (): Promise<UndoStep | undefined> => undoSteps.where({ undone: 0 }).last();
const firstUndone = (): Promise<UndoStep | undefined> => undoSteps.where({ undone: 1 }).first();

/** The names of what Undo and Redo would do. */
export async function undoLabels(): Promise<{
  undo: string | undefined;
  redo: string | undefined;
}> {
  const [done, undone] = await Promise.all([lastDone(), firstUndone()]);
  return { undo: done?.label, redo: undone?.label };
}

/** Resolves to the name of what was undone. */
export function undo(id: string): Promise<string | undefined> {
  return writeOnce(id, async () => reverse(id, await lastDone()));
}

export function redo(id: string): Promise<string | undefined> {
  return writeOnce(id, async () => reverse(id, await firstUndone()));
}

/** Newest first. */
export function latestEntries(count: number, encounterId?: string): Promise<LogEntry[]> {
  const entries = encounterId ? log.where({ encounterId }) : log.toCollection();
  return entries.reverse().limit(count).toArray();
}

async function reverse(gesture: string, step: UndoStep | undefined): Promise<string | undefined> {
  if (!step) return undefined;
  const undone = step.undone ? 0 : 1;
  await undoSteps.put({ ...step, gesture, undone, swaps: await swapIn(step.swaps) });
  await log.update(step.seq, { undone: undone === 1 });
  return step.label;
}
