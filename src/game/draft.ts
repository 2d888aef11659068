import type { Die } from '../rules/core/dice';
import { isSame } from '../rules/core/stored';
import { drawId, seededDie } from './chance';
import { checkRecord } from './check';
import { type Copy, type History, isSameContent, joined, knowsMore, standingOf } from './history';
import type { Version } from './log';
import { type Address, hasHistory, type Kind, keyOf, type Records } from './records';
import { Refusal } from './refusal';
import { type Phone, revisionOf, type Snapshot, type Unreadable, unreadableAt } from './snapshot';

type Revised = 'hosts' | 'incoming' | 'answers' | 'boards' | 'deeds';

/** The next snapshot in the making. The one that it starts from is left as it is. */
export class Draft {
  /** With every change so far. */
  now: Snapshot;
  readonly die: Die;
  readonly #before: Snapshot;
  readonly #changes = new Map<string, Version>();
  readonly #pastUndo = new Set<string>();

  constructor(before: Snapshot, seed: number[]) {
    this.die = seededDie(seed);
    this.#before = before;
    const phone = { ...before.phone, id: before.phone.id || this.newId() };
    this.now = { ...before, phone: { ...phone, seq: phone.seq + 1 } };
  }

  get changes(): Version[] {
    return [...this.#changes.values()];
  }

  /** The records as they stood before the changes that can be undone. */
  get reversal(): Version[] {
    const undoable = this.changes.filter((change) => !this.#pastUndo.has(keyOf(change)));
    return undoable.map((change) => ({ ...change, record: storedAt(this.#before, change) }));
  }

  newId(): string {
    return drawId(this.die);
  }

  /** This phone's own change. It comes after the stored copy, and after the one that is given. */
  put<K extends Kind>(kind: K, given: Records[K]): void {
    const held: Copy | undefined = this.#before[kind].get(given.id);
    // A large encounter is put at every tap, and seldom needs checking again.
    if (isSame(given, held)) {
      this.#stage({ kind, id: given.id, record: held });
      return;
    }
    const record = checked(kind, given);
    const { history } = record as Copy;
    if (isSameContent(record, held) && !knowsMore(history, held?.history)) {
      this.#stage({ kind, id: record.id, record: held });
    } else {
      const own = hasHistory(kind) && { history: joined(held?.history, history, this.#own) };
      this.#stage({ kind, id: record.id, record: { ...record, ...own } });
    }
  }

  /** A copy from a link or a file. Choosing it over changes that it lacks is a change of one's own. */
  adopt<K extends Kind>(kind: K, given: Records[K]): void {
    const record: Copy = { ...checked(kind, given) };
    const held: Copy | undefined = this.#before[kind].get(record.id);
    if (knowsMore(held?.history, record.history)) {
      const choice = isSameContent(record, held) ? undefined : this.#own;
      record.history = joined(held?.history, record.history, choice);
    }
    this.#stage({ kind, id: record.id, record, adopted: true });
  }

  /** Chooses this phone's copy over another, which is old from then on. */
  keep<K extends Kind>(kind: K, mine: Records[K] & Copy, theirs: Copy): void {
    const isChoice = ['newer', 'diverged'].includes(standingOf(theirs, mine));
    const history = joined(mine.history, theirs.history, isChoice ? this.#own : undefined);
    this.adopt(kind, { ...mine, history });
  }

  remove(kind: Kind, id: string): void {
    this.#stage({ kind, id, record: undefined });
  }

  /** Removes what other phones may have heard of. Undo and Redo move it, and withdraw nothing. */
  discard(kind: Kind, id: string): void {
    this.#stage({ kind, id, record: undefined, adopted: true });
  }

  /** For what Undo must leave alone, such as what another phone has said. */
  note<K extends Kind>(kind: K, record: Records[K]): void {
    this.#pastUndo.add(keyOf({ kind, id: record.id }));
    this.put(kind, record);
  }

  forget(kind: Kind, id: string): void {
    this.#pastUndo.add(keyOf({ kind, id }));
    this.remove(kind, id);
  }

  /** With this commit's revision, which puts it in order, and ahead of any copy in a backup. */
  putLatest<K extends Revised>(kind: K, record: Omit<Records[K], 'rev'>): void {
    this.put(kind, { ...record, rev: revisionOf(this.now) } as Records[K]);
  }

  noteLatest<K extends Revised>(kind: K, record: Omit<Records[K], 'rev'> & { id: string }): void {
    this.#pastUndo.add(keyOf({ kind, id: record.id }));
    this.putLatest(kind, record);
  }

  /** Puts a record back as an undo step holds it, even one that could not be read. */
  revert(version: Version): void {
    const { kind, record, adopted } = version;
    const sound = record === undefined ? undefined : checkRecord(kind, record);
    if (!sound?.ok) this.#stage(version, sound?.reason);
    else if (adopted) this.#stage({ ...version, record: sound.value });
    else this.put(kind, sound.value);
  }

  /** What the phone shows is not undone either. */
  setPhone(change: Partial<Phone>): void {
    this.now = { ...this.now, phone: { ...this.now.phone, ...change } };
  }

  get #own(): History {
    return { [this.now.phone.id]: this.now.phone.seq };
  }

  #stage(version: Version, fault?: string): void {
    const { kind, id, record } = version;
    const stored = storedAt(this.#before, version);
    const isChange = record !== stored && !isSame(record, stored);
    if (!isChange && !this.#changes.has(keyOf(version))) return;
    if (isChange) this.#changes.set(keyOf(version), version);
    else this.#changes.delete(keyOf(version));

    const records = this.#ownCopyOf(kind);
    if (record === undefined || fault) records.delete(id);
    else records.set(id, record);
    this.#setUnreadable(version, fault ? { kind, id, raw: record, reason: fault } : undefined);
  }

  #ownCopyOf(kind: Kind): Map<string, unknown> {
    if (this.now[kind] === this.#before[kind]) {
      this.now = { ...this.now, [kind]: new Map<string, unknown>(this.#before[kind]) };
    }
    return this.now[kind] as Map<string, unknown>;
  }

  #setUnreadable(address: Address, record: Unreadable | undefined): void {
    const old = unreadableAt(this.now, address);
    if (!old && !record) return;
    const others = this.now.unreadable.filter((other) => other !== old);
    this.now = { ...this.now, unreadable: record ? [...others, record] : others };
  }
}

function storedAt(snapshot: Snapshot, address: Address): unknown {
  return snapshot[address.kind].get(address.id) ?? unreadableAt(snapshot, address)?.raw;
}

/** Nothing is written that could not be read back. */
function checked<K extends Kind>(kind: K, record: Records[K]): Records[K] {
  const result = checkRecord(kind, record);
  if (!result.ok) throw new Refusal(`That is past what can be stored. ${result.reason}`);
  return result.value;
}
