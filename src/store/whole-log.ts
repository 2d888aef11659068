// All of the log, for a backup or a restore. It is read a page at a time, as it can be long.
import type { Table } from 'dexie';
import { PAGE_ENTRIES, type Page, pageOf } from '../exchange/backup/log';
import type { LogEntry, PastEntry } from '../game/log';
import { type Marker, missingFrom, numberedAmong } from '../game/past';

type Log = Table<LogEntry, number>;

export function packedLog(stored: Log): Promise<Page[]> {
  return eachPage(stored, pageOf);
}

/** Those of a backup's entries that this phone lacks. */
export async function unknownAmong(stored: Log, log: PastEntry[]): Promise<PastEntry[]> {
  return log.length > 0 ? missingFrom(await markers(stored), log) : [];
}

/** The same, numbered for the commit `seq` to store. */
export async function toStore(stored: Log, logs: PastEntry[][], seq: number): Promise<LogEntry[]> {
  return numberedAmong(await markers(stored), logs, seq);
}

async function markers(stored: Log): Promise<Marker[]> {
  const markerOf = ({ seq, gesture, time }: LogEntry): Marker => ({ seq, gesture, time });
  return (await eachPage(stored, (entries) => entries.map(markerOf))).flat();
}

/** Oldest first. */
async function eachPage<Result>(
  stored: Log,
  take: (entries: LogEntry[]) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let after = -Infinity; ; ) {
    const entries = await stored.where('seq').above(after).limit(PAGE_ENTRIES).toArray();
    const last = entries.at(-1);
    if (!last) return results;
    results.push(take(entries));
    after = last.seq;
  }
}
