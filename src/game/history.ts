// Which of two copies of a record grew out of the other. No clock comes into it.
import { isSame, MAX_ROWS } from '../rules/core/stored';
import type { Records } from './records';

export type History = Records['characters']['history'];

export interface Copy {
  id: string;
  history?: History;
}

/** How another copy stands beside this phone's. `diverged` is changed on both. */
export type Standing = 'same' | 'newer' | 'older' | 'diverged';

export function standingOf(theirs: Copy | undefined, mine: Copy | undefined): Standing {
  if (isSameContent(theirs, mine)) return 'same';
  const hasNews = knowsMore(theirs?.history, mine?.history);
  const lacksNews = knowsMore(mine?.history, theirs?.history);
  if (hasNews === lacksNews) return 'diverged';
  return hasNews ? 'newer' : 'older';
}

/** The standing of something that is made of several records. */
export function overallStanding(standings: Standing[]): Standing {
  const [first = 'same', ...others] = new Set(standings.filter((one) => one !== 'same'));
  return others.length > 0 ? 'diverged' : first;
}

export function isSameContent(one: unknown, another: unknown): boolean {
  return isSame(contentOf(one), contentOf(another));
}

export function knowsMore(history: History = {}, than: History = {}): boolean {
  return Object.entries(history).some(([phone, commit]) => commit > (than[phone] ?? 0));
}

/** All that the histories know. Past the limit, the phones whose news came first are dropped. */
export function joined(...histories: History[]): History {
  const commits = new Map<string, number>();
  for (const [phone, commit] of histories.flatMap((history) => Object.entries(history ?? {}))) {
    if (commit <= (commits.get(phone) ?? 0)) continue;
    commits.delete(phone);
    commits.set(phone, commit);
  }
  return Object.fromEntries([...commits].slice(-MAX_ROWS));
}

function contentOf(record: unknown): unknown {
  return record && { ...record, history: undefined };
}
