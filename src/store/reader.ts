import { liveQuery, type Subscription } from 'dexie';
import { checkRecord, type Kind, type Records } from '../exchange/records';
import { db, rawTable } from './database';
import { RulesNeeded, withRulesLoaded } from './loaded-rules';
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
    const stored = await rawTable(kind).bulkGet(ids);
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
    const checked = checkRecord(kind, raw);
    if (checked.ok) return checked.record;
    // The id is the record's key, so even a damaged record has one.
    const { id } = raw as { id: string };
    if (!this.isUnreadable(kind, id)) this.unreadable.push({ kind, id, reason: checked.reason });
    return undefined;
  }
}

export type Query<Result> = (reader: Reader) => Promise<Result>;

export interface Reading<Result> {
  value: Result;
  unreadable: Unreadable[];
}

export function read<Result>(query: Query<Result>): Promise<Reading<Result>> {
  return withRulesLoaded(() => readOnce(query));
}

/**
 * Runs a query again whenever what it read changes, in this tab or another, until the returned
 * function is called.
 */
export function watch<Result>(
  query: Query<Result>,
  next: (reading: Reading<Result>) => void,
  fail: (error: unknown) => void,
): () => void {
  let isWatching = true;
  let subscription: Subscription | undefined;
  // Dexie would keep quiet about a database that cannot be opened, so errors travel as values.
  const attempt = async (): Promise<Reading<Result> | { error: unknown }> =>
    await readOnce(query).catch((error: unknown) => ({ error }));
  const subscribe = (): void => {
    if (!isWatching) return;
    subscription = liveQuery(attempt).subscribe((outcome) => {
      if ('value' in outcome) return next(outcome);
      if (!(outcome.error instanceof RulesNeeded)) return fail(outcome.error);
      subscription?.unsubscribe();
      outcome.error.load().then(subscribe, fail);
    });
  };
  subscribe();
  return () => {
    isWatching = false;
    subscription?.unsubscribe();
  };
}

/** One transaction, so that a query sees no half of a gesture. */
function readOnce<Result>(query: Query<Result>): Promise<Reading<Result>> {
  return db.transaction('r', db.tables, async () => {
    const reader = new Reader();
    return { value: await query(reader), unreadable: reader.unreadable };
  });
}
