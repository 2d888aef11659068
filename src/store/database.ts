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
      return { ...recordMaps(stored), phone, steps, unreadable: [] };
    });
  }

  /** Whether no tab has committed since this snapshot. */
  async isAt({ phone }: Snapshot): Promise<boolean> {
    return isSameCommit(await this.phone.get(THIS_PHONE), phone);
  }

  /** Stores all of it, or none. Resolves to false if another tab has committed since `before`. */
  async write(before: Snapshot, applied: Applied): Promise<boolean> {
    const restored = applied.past ? await this.#restored(applied.past, applied.snapshot) : [];
    const writes = this.#writesOf(applied, restored);
    try {
      await this.transaction('rw', [...writes.keys()], () => {
        // Requests run in order, so the guard reads the old number without holding up the writes.
        const guard = this.phone.get(THIS_PHONE).then((stored) => {
          if (this.#isNewerThanThisApp()) throw new Refusal(NEWER);
          if (!isSameCommit(stored, before.phone)) throw new Overtaken();
        });
        return Dexie.Promise.all([guard, ...[...writes.values()].flatMap((write) => write())]);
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

  /** By the name of each store that is touched. */
  #writesOf(applied: Applied, restored: LogEntry[]): Map<string, () => unknown[]> {
    const { snapshot, changes, entry, step, reversal, dropped = [] } = applied;
    const writes = new Map([
      ['phone', (): unknown[] => [this.phone.put(snapshot.phone, THIS_PHONE)]],
    ]);
    for (const kind of new Set(changes.map((change) => change.kind))) {
      const ofKind = changes.filter((change) => change.kind === kind);
      const records = ofKind.flatMap(({ record }) => record ?? []);
      const gone = ofKind.filter(({ record }) => !record).map(({ id }) => id);
      writes.set(kind, () => [this.table(kind).bulkPut(records), this.#remove(kind, gone)]);
    }
    if (!step) return writes;

    const { seq, undone } = step;
    const expired = dropped.map((old) => old.seq);
    writes.set('log', () => [
      restored.length > 0 && this.log.bulkAdd(restored),
      entry ? this.log.put(entry) : this.log.update(seq, { undone }),
    ]);
    writes.set('steps', () => [this.steps.put(step), this.#remove('steps', expired)]);
    writes.set('reversals', () => [
      reversal && this.reversals.put(reversal, seq),
      this.#remove('reversals', expired),
    ]);
    return writes;
  }

  #remove(store: string, keys: (string | number)[]): unknown {
    return keys.length > 0 && this.table(store).bulkDelete(keys);
  }

  /** Dexie opens a newer database without complaint, and stores its version times ten. */
  #isNewerThanThisApp(): boolean {
    return this.backendDB().version >= (FORMAT + 1) * 10;
  }
}

const NEWER = 'A newer Firefight has stored this data. Update the app to change it.';

class Overtaken extends Error {}

function isSameCommit(stored: Phone = EMPTY.phone, phone: Phone): boolean {
  return stored.seq === phone.seq && stored.id === phone.id;
}
