// A backup's log, set among this phone's own.
import type { LogEntry, PastEntry } from './log';

/** All that merging needs of an entry that the phone has. */
export type Marker = Pick<LogEntry, 'seq' | 'gesture' | 'time'>;

/** Each once. */
export function missingFrom(own: { gesture: string }[], log: PastEntry[]): PastEntry[] {
  const known = new Set(own.map(({ gesture }) => gesture));
  return log.filter(({ gesture }) => !known.has(gesture) && known.add(gesture));
}

/**
 * The entries that the phone lacks, numbered to fall among its own and before `next`. Undo steps
 * go by number, so the phone's entries keep theirs, and one that comes between two has a fraction.
 */
export function numberedAmong(own: Marker[], logs: PastEntry[][], next: number): LogEntry[] {
  const all = logs.reduce<(Marker | PastEntry)[]>(merged, own);
  const numbered: LogEntry[] = [];
  let run: PastEntry[] = [];
  let last: number | undefined;
  for (const entry of [...all, { seq: next }]) {
    if (!('seq' in entry)) {
      run.push(entry);
      continue;
    }
    const gap = last === undefined ? 1 : (entry.seq - last) / (run.length + 1);
    for (const [index, past] of run.entries()) {
      numbered.push({ ...past, seq: entry.seq - gap * (run.length - index) });
    }
    run = [];
    last = entry.seq;
  }
  return numbered;
}

/** Each keeps its own order, whatever its clock did. Between the two, the time decides. */
function merged(own: (Marker | PastEntry)[], log: PastEntry[]): (Marker | PastEntry)[] {
  const all: (Marker | PastEntry)[] = [];
  let at = 0;
  for (const entry of missingFrom(own, log)) {
    for (let mine = own[at]; mine && mine.time <= entry.time; mine = own[++at]) all.push(mine);
    all.push(entry);
  }
  return all.concat(own.slice(at));
}
