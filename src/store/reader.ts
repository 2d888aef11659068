import type { Checked } from '../exchange/check';
import { checkRecord, type Kind, type Records } from '../exchange/records';
import { db, rawTable } from './database';
import { withRulesLoaded } from './loaded-rules';
import { checkMemory, recall } from './memory';
import { Refusal } from './refusal';

export interface Unreadable {
  kind: Kind;
  id: string;
  reason: string;
}

/** Reads checked records. One that fails its check is noted and passed over, never changed. */
export class Reader {
  readonly unreadable: Unreadable[] = [];

  async get<K extends Kind>(kind: K, id: string): Promise<Records[K] | undefined> {
    const [record] = await this.getMany(kind, [id]);
    return record;
  }

  async getMany<K extends Kind>(kind: K, ids: string[]): Promise<(Records[K] | undefined)[]> {
    const stored = await recall(kind, ids);
    return stored.map((raw) => this.check(kind, raw));
  }

  async require<K extends Kind>(kind: K, id: string): Promise<Records[K]> {
    const record = await this.get(kind, id);
    if (!record) throw new Refusal('That is no longer on this phone, so nothing was changed.');
    return record;
  }

  async all<K extends Kind>(kind: K): Promise<Records[K][]> {
    return this.checkAll(kind, await rawTable(kind).toArray());
  }

  async characters(kind: Records['characters']['kind']): Promise<Records['characters'][]> {
    const stored = await rawTable('characters').where({ kind }).toArray();
    return this.checkAll('characters', stored).sort((a, b) => a.name.localeCompare(b.name));
  }

  isUnreadable(kind: Kind, id: string): boolean {
    return this.unreadable.some((record) => record.kind === kind && record.id === id);
  }

  private checkAll<K extends Kind>(kind: K, stored: unknown[]): Records[K][] {
    return stored.map((raw) => this.check(kind, raw)).filter((record) => record !== undefined);
  }

  private check<K extends Kind>(kind: K, raw: unknown): Records[K] | undefined {
    if (raw === undefined) return undefined;
    const checked = checkOnce(kind, raw as object);
    if (checked.ok) return checked.value;
    // The id is the record's key, so even a damaged record has one.
    const { id } = raw as { id: string };
    if (!this.isUnreadable(kind, id)) this.unreadable.push({ kind, id, reason: checked.reason });
    return undefined;
  }
}

const verdicts = new WeakMap<object, Checked<Records[Kind]>>();

/** A remembered record is the same object each time. */
function checkOnce<K extends Kind>(kind: K, raw: object): Checked<Records[K]> {
  const verdict = verdicts.get(raw) ?? checkRecord(kind, raw);
  verdicts.set(raw, verdict);
  return verdict as Checked<Records[K]>;
}

export type Query<Result> = (reader: Reader) => Promise<Result>;

export interface Reading<Result> {
  value: Result;
  unreadable: Unreadable[];
}

/** One transaction, so that a query sees no half of a gesture. */
export function read<Result>(query: Query<Result>): Promise<Reading<Result>> {
  const transaction = async (): Promise<Reading<Result>> => {
    await checkMemory();
    const reader = new Reader();
    return { value: await query(reader), unreadable: reader.unreadable };
  };
  return withRulesLoaded(() => db.transaction('r', db.tables, transaction));
}
