// Firefight files that come in together may each hold a copy of the same thing. Only one can stay.
import { likeness } from '../armoury';
import { type Bundle, bundlesOf, hasItsOwner } from '../backup/compare';
import type { Backup } from '../backup/format';

export interface Copy {
  /** Its file's place among the backups. */
  file: number;
  bundle: Bundle;
  edits: number;
}

export interface Rivalry {
  key: string;
  /** The one with the most edits is first, and of equals the one that was saved last. */
  copies: [Copy, ...Copy[]];
  /** If not, there is nothing to ask. */
  differ: boolean;
}

/** By rivalry, the file whose copy the player wants. */
export type Picks = Record<string, number>;

export function rivalriesIn(backups: Backup[]): Rivalry[] {
  const held = new Map<string, Copy[]>();
  for (const [file, { records }] of backups.entries()) {
    for (const bundle of bundlesOf(records).filter(hasItsOwner)) {
      const edits = bundle.theirs.reduce((total, { record }) => total + record.rev, 0);
      held.set(identityOf(bundle), [
        ...(held.get(identityOf(bundle)) ?? []),
        { file, bundle, edits },
      ]);
    }
  }
  const madeOf = ({ file }: Copy): number => backups[file]?.made ?? 0;
  return [...held].flatMap(([key, copies]): Rivalry[] => {
    const [first, ...others] = copies.sort((a, b) => b.edits - a.edits || madeOf(b) - madeOf(a));
    if (!first || others.every(({ file }) => file === first.file)) return [];
    const differ = others.some(({ bundle }) => !isSame(bundle, first.bundle));
    return [{ key, copies: [first, ...others], differ }];
  });
}

export function pickOf({ key, copies }: Rivalry, picks: Picks): number {
  return picks[key] ?? copies[0].file;
}

/** The same files, with each thing in only one of them. */
export function withoutLosers<File extends Backup>(
  backups: File[],
  rivalries: Rivalry[],
  picks: Picks,
): File[] {
  const losers = rivalries.flatMap((rivalry) =>
    rivalry.copies.filter(({ file }) => file !== pickOf(rivalry, picks)),
  );
  const dropped = new Set(losers.flatMap(({ bundle }) => bundle.theirs));
  return backups.map((backup) => ({
    ...backup,
    records: backup.records.filter((filed) => !dropped.has(filed)),
  }));
}

/** Two phones give the same pack different ids. */
function identityOf({ key, theirs: [filed] }: Bundle): string {
  return filed?.kind === 'armoury' ? likeness(filed.record) : key;
}

function isSame(one: Bundle, other: Bundle): boolean {
  const contentOf = ({ theirs }: Bundle): string =>
    JSON.stringify(theirs.map(({ record }) => ({ ...record, id: '', rev: 0 })));
  return contentOf(one) === contentOf(other);
}
