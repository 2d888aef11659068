import {
  db,
  type Entry,
  isNewerThanThisApp,
  type LogEntry,
  log,
  type Swap,
  undoSteps,
} from './database';
import { Draft } from './draft';
import { withRulesLoaded } from './loaded-rules';
import { checkMemory } from './memory';
import { Refusal } from './refusal';
import { swapIn } from './swap';

export const UNDO_DEPTH = 1000;

export interface Told extends Entry {
  /** Gestures in a row with the same `run`, such as typing in one field, are one undo. */
  run?: string;
}

/**
 * One thing a player does. It reads the stored state from the draft, never the rendered one, and
 * awaits nothing but the draft. One that only sets preferences returns nothing.
 */
export type Gesture = (draft: Draft) => Promise<Told | undefined>;

/** Runs `write` in one transaction, unless the tap `id` has been stored already. */
export async function writeOnce<Result>(
  id: string,
  write: () => Promise<Result>,
): Promise<Result | undefined> {
  const transaction = async (): Promise<Result | undefined> => {
    if (isNewerThanThisApp()) {
      throw new Refusal('A newer Firefight has stored this data. Update the app to change it.');
    }
    const [stored] = await Promise.all([undoSteps.where({ gesture: id }).count(), checkMemory()]);
    return stored > 0 ? undefined : write();
  };
  try {
    return await withRulesLoaded(() => db.transaction('rw', db.tables, transaction));
  } catch (error) {
    // A phone can drop the connection in the background. Closing it makes the retry open a new one.
    if (!(error instanceof Refusal)) db.close({ disableAutoOpen: false });
    throw error;
  }
}

/** Stores a gesture's records, its log entry and its undo together, or none of them. */
export function commit(id: string, gesture: Gesture): Promise<LogEntry | undefined> {
  return writeOnce(id, async () => {
    const draft = new Draft();
    const told = await gesture(draft);
    if (!told) return undefined;
    const swaps = await swapIn(
      draft.changes.map(({ record, ...change }) => ({ ...change, other: record })),
    );
    if (swaps.length === 0 && !told.workings) return undefined;

    const { run, ...entry } = told;
    await undoSteps.where({ undone: 1 }).delete();
    if (run && (await extendRun(id, run, entry, swaps))) return undefined;

    const logged = { ...entry, gesture: id, time: Date.now(), undone: false };
    const seq = await log.add(logged);
    await Promise.all([
      undoSteps.add({ seq, gesture: id, label: labelOf(entry), undone: 0, run, swaps }),
      undoSteps.delete(seq - UNDO_DEPTH),
    ]);
    return { ...logged, seq };
  });
}

async function extendRun(id: string, run: string, entry: Entry, swaps: Swap[]): Promise<boolean> {
  const last = await undoSteps.toCollection().last();
  if (last?.run !== run) return false;
  const isNew = (swap: Swap): boolean =>
    !last.swaps.some((old) => old.kind === swap.kind && old.id === swap.id);
  const allSwaps = [...last.swaps, ...swaps.filter(isNew)];
  await undoSteps.put({ ...last, gesture: id, label: labelOf(entry), swaps: allSwaps });
  await log.update(last.seq, { name: entry.name, who: entry.who });
  return true;
}

function labelOf({ who, name }: Entry): string {
  return who ? `${who}: ${name}` : name;
}
