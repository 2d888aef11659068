// Keeps screens up to date. Dexie's live queries would wake one by one, and cost a frame each.
import { db } from '../../store/database';
import { type Query, read } from '../../store/reader';
import { problem, reportStorage, result, unreadable } from './notices';

interface Watcher {
  query: Query<unknown>;
  show(value: unknown): void;
  /** The number of its latest reading, which a slower, earlier one must not replace. */
  shown: number;
}

const watchers = new Set<Watcher>();
let readings = 0;

const otherTabs = new BroadcastChannel('firefight');
otherTabs.addEventListener('message', () => {
  // The other tab may have undone the roll that is on show here.
  result.set(undefined);
  refreshAll();
});
// A tab that was frozen may have missed a message.
document.addEventListener('visibilitychange', () => document.hidden || refreshAll());

/** Shows a query's result now and after every change, until the returned function is called. */
export function watch<Result>(query: Query<Result>, show: (value: Result) => void): () => void {
  const watcher: Watcher = { query, show, shown: 0 };
  watchers.add(watcher);
  refresh([watcher]);
  return () => watchers.delete(watcher);
}

/** Tells every tab of a write, and resolves once this one's screens have it. */
export function showChange(): Promise<void> {
  otherTabs.postMessage('changed');
  return refreshAll();
}

function refreshAll(): Promise<void> {
  return refresh([...watchers]);
}

async function refresh(stale: Watcher[]): Promise<void> {
  const number = ++readings;
  try {
    const reading = await read((reader) => Promise.all(stale.map(({ query }) => query(reader))));
    if (reading.unreadable.length > 0) unreadable.set(reading.unreadable);
    for (const [index, watcher] of stale.entries()) {
      if (!watchers.has(watcher) || watcher.shown > number) continue;
      watcher.shown = number;
      watcher.show(reading.value[index]);
    }
  } catch (error) {
    reportStorage(error, 'read', retry);
  }
}

function retry(): void {
  db.close({ disableAutoOpen: false });
  problem.set(undefined);
  refreshAll();
}
