// IndexedDB, through Dexie: reading a snapshot, and writing what one command changed.
import Dexie, { type DexieOptions, type Table } from 'dexie';
import type { Applied } from '../game/apply';
import type { LogEntry, PastEntry, Step, Version } from '../game/log';
import { FORMAT, KINDS, type Kind } from '../game/records';
import { Refusal } from '../game/refusal';
import { EMPTY, type Phone, recordMaps, type Snapshot } from '../game/snapshot';

const THIS_PHONE = 'this';

export class Database extends Dexie {
  declare phone: Table<Phone, string>;
  declare log: Table<LogEntry, number>;
  declare steps: Table<Step, number>;
  /** Apart from the steps, so that a start need not read them. */
  declare reversals: Table<Version[], number>;

  constructor(options?: DexieOptions) {
    super('firefight', { chromeTransactionDurability: 'strict', cache: 'disabled', ...options });
    this.version(FORMAT)
      .stores({
        ...Object.fromEntries(KINDS.map((kind) => [kind, 'id'])),
        phone: '',
        log: '++seq, encounterId',
        steps: 'seq',
        reversals: '',
      })
      .upgrade((transaction) =>
        // If the code cannot be loaded, or the browser is killed, the old database stays whole.
        Dexie.waitFor(import('./upgrade')).then(({ upgrade }) =>
          upgrade(transaction, 1, THIS_PHONE),
        ),
      );
  }

  /** In one transaction, so that it holds no half of a command. */
  readSnapshot(kinds: Kind[]): Promise<Omit<Snapshot, 'rules'>> {
    return this.transaction('r', [...kinds, 'phone', 'steps'], async () => {
      const [phone = EMPTY.phone, steps, ...lists] = await Promise.all([
        this.phone.get(THIS_PHONE),
        this.steps.toArray(),
        ...kinds.map((kind) => this.table(kind).toArray()),
      ]);
      const stored = Object.fromEntries(kinds.map((kind, index) => [kind, lists[index]]));
      return { ...recordMaps(stored), phone, steps: steps.filter(isSound), unreadable: [] };
    });
  }

  /** Whether no tab has committed since this snapshot. */
  async isAt({ phone }: Snapshot): Promise<boolean> {
    return isSameCommit(await this.phone.get(THIS_PHONE), phone);
  }

  /** Stores all of it, or none. Resolves to false if another tab has committed since `before`. */
  async write(before: Snapshot, applied: Applied): Promise<boolean> {
    const restored = applied.past ? await this.#restored(applied.past, applied.snapshot) : [];
    const writes = writesOf(applied, restored);
    const stores = new Set(writes.map(({ store }) => store));
    if (applied.step) stores.add('log');
    try {
      await this.transaction('rw', [...stores], (transaction) => {
        // Requests run in order, so the guard reads the old number without holding up the writes.
        const guard = this.phone.get(THIS_PHONE).then((stored) => {
          if (this.#isNewerThanThisApp()) throw new Refusal(NEWER);
          if (!isSameCommit(stored, before.phone)) throw new Overtaken();
        });
        // Nothing waits for one write, as any that fails aborts them all.
        for (const { store, key, value } of writes) {
          const rows = transaction.idbtrans.objectStore(store);
          if (value) rows.put(value, rows.keyPath ? undefined : key);
          else rows.delete(key);
        }
        const { step, entry } = applied;
        if (!step || entry) return guard;
        return guard.then(() => void this.log.update(step.seq, { undone: step.undone }));
      });
      return true;
    } catch (error) {
      if (error instanceof Overtaken) return false;
      throw error;
    }
  }

  /** Reads no item. */
  armourySize(): Promise<number> {
    return this.table('armoury').count();
  }

  /** Newest first. */
  latestEntries(count: number, encounterId?: string): Promise<LogEntry[]> {
    const entries = encounterId ? this.log.where({ encounterId }) : this.log.toCollection();
    return entries.reverse().limit(count).toArray();
  }

  /** The log is read ahead of the write, whose guard fails if it has changed since. */
  async #restored(logs: PastEntry[][], { phone }: Snapshot): Promise<LogEntry[]> {
    const { toStore } = await import('./whole-log');
    return toStore(this.log, logs, phone.seq);
  }

  /** Dexie opens a newer database without complaint, and stores its version times ten. */
  #isNewerThanThisApp(): boolean {
    return this.backendDB().version >= (FORMAT + 1) * 10;
  }
}

const NEWER = 'A newer Firefight has stored this data. Update the app to change it.';

class Overtaken extends Error {}

/** With no value, it deletes. */
interface Write {
  store: string;
  key: string | number;
  value?: unknown;
}

function writesOf(applied: Applied, restored: LogEntry[]): Write[] {
  const { snapshot, changes, entry, step, reversal, dropped = [] } = applied;
  const writes: Write[] = [
    { store: 'phone', key: THIS_PHONE, value: snapshot.phone },
    ...changes.map(({ kind, id, record }) => ({ store: kind, key: id, value: record })),
    ...restored.map((past) => ({ store: 'log', key: past.seq, value: past })),
    ...dropped.flatMap(({ seq }) => ['steps', 'reversals'].map((store) => ({ store, key: seq }))),
  ];
  if (entry) writes.push({ store: 'log', key: entry.seq, value: entry });
  if (step) writes.push({ store: 'steps', key: step.seq, value: step });
  if (step && reversal) writes.push({ store: 'reversals', key: step.seq, value: reversal });
  return writes;
}

/** A step that has been spoilt in storage is only one Undo less. */
function isSound({ label, owners, touched }: Step): boolean {
  return typeof label === 'string' && Array.isArray(owners) && Array.isArray(touched);
}

function isSameCommit(stored: Phone = EMPTY.phone, phone: Phone): boolean {
  return stored.seq === phone.seq && stored.id === phone.id;
}
