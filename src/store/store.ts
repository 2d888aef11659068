// One tab's snapshot of the database, and the one way to change it.
import type { Applied } from '../game/apply';
import type { Command, Intent } from '../game/commands';
import type { Step } from '../game/log';
import { type Filed, KINDS } from '../game/records';
import { Refusal } from '../game/refusal';
import {
  EMPTY,
  everyRecord,
  type Snapshot,
  tablesInUse,
  type Unreadable,
  withoutUnreadable,
  withViewOf,
} from '../game/snapshot';
import { hasRules, loadRules, type Pairing } from '../rules/registry';
import type { Database } from './database';

/** Records that are checked between two chances to tap. */
const AUDIT_SLICE = 10;

type Applier = (snapshot: Snapshot) => Applied | Refusal;

export class Store {
  /** Only ever what is stored, with the rules of all its tables. */
  snapshot = EMPTY;
  /** Without it, this tab follows the others to the character or the fight that they open. */
  keepsOwnView = true;
  isRead = false;
  /** The armoury can be large and no fight needs it, so it is read when it is first asked for. */
  hasArmoury = false;
  #actions: typeof import('../game/commands/perform') | undefined;
  #latest: Promise<unknown> = Promise.resolve();

  /** `onGlimpse` is given the first records, unchecked, while their rules are still loading. */
  constructor(
    readonly db: Database,
    private readonly onGlimpse?: (snapshot: Snapshot) => void,
  ) {}

  /** Reads what is stored, if this tab does not have it yet. Resolves to whether it was news. */
  refresh(): Promise<boolean> {
    return this.#inTurn(() => this.#catchUp());
  }

  /** For rules that no stored table plays yet. */
  loadRules(tables: Pairing[]): Promise<void> {
    return this.#inTurn(async () => {
      this.snapshot = await withRules(this.snapshot, tables);
    });
  }

  loadArmoury(): Promise<void> {
    return this.#inTurn(() => this.#readArmoury());
  }

  /** Rejects where storage fails. Nothing is then stored, and the command can be tried again. */
  commit(command: Command): Promise<Applied | Refusal> {
    return this.#inTurn(async () => {
      if (!this.isRead) await this.#read();
      const apply = await this.#applierOf(command);
      for (;;) {
        const before = this.snapshot;
        // A connection can be lost after the write, and before word of it.
        const isStored = before.steps.some(({ gesture }) => gesture === command.gesture);
        if (isStored) return { snapshot: before, changes: [] };

        const applied = guarded(apply, before);
        if (applied instanceof Refusal) {
          if (await this.#catchUp()) continue;
          return applied;
        }
        const next = await withRules(applied.snapshot, tablesNewIn(applied));
        if (await this.db.write(before, applied)) {
          this.snapshot = next;
          return applied;
        }
        await this.#read();
      }
    });
  }

  /** The command that undoes a step, or redoes it. */
  reversing({ seq, gesture }: Step): Promise<Intent> {
    return this.#inTurn(async () => {
      const versions = await this.db.reversals.get(seq);
      return { type: 'reverse', expects: { seq, gesture }, versions };
    });
  }

  /**
   * Sets aside what has been spoilt in storage. Records were checked on their way in, so no screen
   * waits for this.
   */
  async audit(): Promise<void> {
    const { unreadableAmong } = await import('../game/check');
    const records = everyRecord(this.snapshot);
    const found: Unreadable[] = [];
    for (let at = 0; at < records.length; at += AUDIT_SLICE) {
      await new Promise((resolve) => setTimeout(resolve));
      found.push(...unreadableAmong(records.slice(at, at + AUDIT_SLICE)));
    }
    await this.#inTurn(async () => {
      this.snapshot = withoutUnreadable(this.snapshot, found);
    });
  }

  /** Loads all that the command needs. An action does not wait for the other commands. */
  async #applierOf(command: Command): Promise<Applier> {
    if (command.type === 'perform') {
      // Asking for a module again costs a turn of the event loop, at every tap.
      this.#actions ??= await import('../game/commands/perform');
      const { applyAction } = this.#actions;
      return (snapshot) => applyAction(snapshot, command);
    }
    const { apply, needsArmoury, rulesNeededBy } = await import('../game/commands');
    if (needsArmoury(command)) await this.#readArmoury();
    this.snapshot = await withRules(this.snapshot, rulesNeededBy(command));
    return (snapshot) => apply(snapshot, command);
  }

  async #catchUp(): Promise<boolean> {
    if (this.isRead && (await this.db.isAt(this.snapshot))) return false;
    await this.#read();
    return true;
  }

  async #read(withArmoury = this.hasArmoury): Promise<void> {
    const kinds = KINDS.filter((kind) => withArmoury || kind !== 'armoury');
    const { rules } = this.snapshot;
    const latest = { ...(await this.db.readSnapshot(kinds)), rules };
    const stored = this.keepsOwnView ? withViewOf(this.snapshot, latest) : latest;
    if (!this.isRead) this.onGlimpse?.(stored);
    const { unreadableAmong } = await import('../game/check');
    const read = withoutUnreadable(stored, unreadableAmong(this.#suspectsIn(stored)));
    this.snapshot = await withRules(read, tablesInUse(read));
    this.isRead = true;
    this.hasArmoury = withArmoury;
  }

  async #readArmoury(): Promise<void> {
    if (!this.hasArmoury) await this.#read(true);
  }

  /** What cannot wait for an audit: tables say what to load, and the unreadable stay aside. */
  #suspectsIn(stored: Snapshot): Filed[] {
    const known = new Set(this.snapshot.unreadable.map(({ id }) => id));
    return everyRecord(stored).filter(
      ({ kind, record }) =>
        kind === 'tables' || known.has(record.id) || (kind === 'armoury' && !this.hasArmoury),
    );
  }

  /** One thing at a time, so that each starts from what the last one left. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#latest.then(work);
    // A phone can drop the connection in the background. Closing it makes the next try open a new one.
    this.#latest = result.catch(() => this.db.close({ disableAutoOpen: false }));
    return result;
  }
}

/** A fault in the app is not one of storage: trying again would not help. */
function guarded(apply: Applier, snapshot: Snapshot): Applied | Refusal {
  try {
    return apply(snapshot);
  } catch (error) {
    console.error(error);
    return new Refusal('Firefight failed to work that out. Nothing was changed.');
  }
}

function tablesNewIn({ snapshot, changes }: Applied): Pairing[] {
  const mayHaveMoved = changes.some(({ kind }) => kind === 'tables' || kind === 'characters');
  return mayHaveMoved ? tablesInUse(snapshot) : [];
}

async function withRules(snapshot: Snapshot, tables: Pairing[]): Promise<Snapshot> {
  const missing = tables.filter((table) => !hasRules(snapshot.rules, table));
  if (missing.length === 0) return snapshot;
  return { ...snapshot, rules: await loadRules(missing, snapshot.rules) };
}
