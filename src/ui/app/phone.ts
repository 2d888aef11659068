// This phone's snapshot, for the screens. `run.ts` is how they change it.
import { useLayoutEffect, useState } from 'preact/hooks';
import { EMPTY, type Snapshot, tablesInUse } from '../../game/snapshot';
import { FIRST_PAINT_RULES } from '../../rules/first-paint';
import { hasRules, type Pairing } from '../../rules/registry';
import { Database } from '../../store/database';
import { Store } from '../../store/store';
import { problem, refuse, reportUnread, result } from './notices';
import { Signal, useSignal } from './signal';

/** After a `glimpse`, Play can be drawn, though the rest of its rules are still on their way. */
export const reading = new Signal<'waiting' | 'glimpse' | 'done' | 'failed'>('waiting');
export const shown = new Signal(EMPTY);
export const store = new Store(new Database(), showGlimpse);

const GLIMPSE_AFTER_MS = 30;
const otherTabs = new BroadcastChannel('firefight');

export function useSnapshot(): Snapshot {
  return useSignal(shown);
}

export async function openPhone(): Promise<void> {
  // Another tab has upgraded the database, which this version must not write to.
  store.db.on('versionchange', () => location.reload());
  store.db.on('blocked', () => {
    refuse('An older Firefight is open in another tab. Close it to finish the update.');
    store.db.on('ready', () => problem.set(undefined));
  });
  otherTabs.addEventListener('message', refresh);
  // A tab that was asleep has heard nothing.
  document.addEventListener('visibilitychange', () => document.hidden || refresh());
  await refresh();
}

export function showStored(): void {
  if (!store.isRead) return;
  shown.set(store.snapshot);
  reading.set('done');
}

/** In every tab. */
export function showCommitted(): void {
  showStored();
  otherTabs.postMessage(null);
}

export function audit(): Promise<void> {
  return store.audit().then(showStored, (error) => reportUnread(error, audit));
}

/** The snapshot once it has these too. */
export function useSnapshotWith(more: { armoury?: true; rules?: Pairing[] }): Snapshot | undefined {
  const snapshot = useSnapshot();
  const { armoury, rules = [] } = more;
  const isWhole = (): boolean =>
    (!armoury || store.hasArmoury) && rules.every((table) => hasRules(store.snapshot.rules, table));
  const [isLoaded, setLoaded] = useState(() => isWhole() && snapshot === store.snapshot);
  const load = (): void => {
    Promise.all([armoury && store.loadArmoury(), store.loadRules(rules)]).then(
      () => {
        showStored();
        setLoaded(true);
      },
      (error) => reportUnread(error, load),
    );
  };
  useLayoutEffect(load, []);
  return isLoaded ? snapshot : undefined;
}

/** What is read apart from the snapshot, such as the log. It is read again after each commit. */
export function useRead<Value>(
  read: (db: Database) => Promise<Value>,
  key?: unknown,
): Value | undefined {
  const [value, setValue] = useState<Value>();
  const load = (): void => {
    read(store.db).then(setValue, (error) => reportUnread(error, load));
  };
  useLayoutEffect(load, [useSnapshot().phone.seq, key]);
  return value;
}

async function refresh(): Promise<void> {
  try {
    // The roll on show may be the very thing that another tab has undone.
    if (await store.refresh()) result.set(undefined);
    showStored();
  } catch (error) {
    if (!store.isRead) reading.set('failed');
    reportUnread(error, refresh);
  }
}

function showGlimpse(snapshot: Snapshot): void {
  const canBeDrawn = (table: Pairing): boolean => hasRules(FIRST_PAINT_RULES, table);
  // The stored tables first: one that has been spoilt cannot even be asked for its family.
  if (![...snapshot.tables.values()].every(canBeDrawn)) return;
  if (!tablesInUse(snapshot).every(canBeDrawn)) return;
  // Where the rest is at hand, Play is drawn only once.
  setTimeout(() => {
    if (reading.value !== 'waiting') return;
    shown.set({ ...snapshot, rules: FIRST_PAINT_RULES });
    reading.set('glimpse');
  }, GLIMPSE_AFTER_MS);
}
