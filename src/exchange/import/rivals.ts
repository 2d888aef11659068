// Firefight files that come in together may each hold a copy of the same thing. Only one can stay.
import { likeness } from '../../game/armoury';
import { type Bundle, bundlesOf, hasItsOwner, standingBetween } from '../../game/bundles';
import type { Standing } from '../../game/history';
import type { BackupFile } from '../backup/format';

export interface Rival {
  /** Its file's place among the backups. */
  file: number;
  bundle: Bundle;
  /** Another file holds a copy that grew out of this one. */
  isOlder: boolean;
}

export interface Rivalry {
  key: string;
  /** The first is one that no other grew out of, and of several the one that was saved last. */
  copies: [Rival, ...Rival[]];
  /** If not, there is nothing to ask. */
  differ: boolean;
}

/** By rivalry, the file whose copy the player wants. */
export type Picks = Record<string, number>;

export function rivalriesIn(backups: BackupFile[]): Rivalry[] {
  const held = new Map<string, Omit<Rival, 'isOlder'>[]>();
  for (const [file, { records }] of backups.entries()) {
    for (const bundle of bundlesOf(records).filter(hasItsOwner)) {
      held.set(identityOf(bundle), [...(held.get(identityOf(bundle)) ?? []), { file, bundle }]);
    }
  }
  const madeOf = ({ file }: Rival): number => backups[file]?.made ?? 0;
  return [...held].flatMap(([key, found]): Rivalry[] => {
    if (new Set(found.map(({ file }) => file)).size < 2) return [];
    const copies = found.map((copy) => ({
      ...copy,
      isOlder: found.some((other) => standingOf(copy.bundle, other.bundle) === 'older'),
    }));
    copies.sort((a, b) => Number(a.isOlder) - Number(b.isOlder) || madeOf(b) - madeOf(a));
    const [first, ...others] = copies;
    if (!first) return [];
    const differ = others.some(({ bundle }) => standingOf(bundle, first.bundle) !== 'same');
    return [{ key, copies: [first, ...others], differ }];
  });
}

export function pickOf({ key, copies }: Rivalry, picks: Picks): number {
  return picks[key] ?? copies[0].file;
}

/** The same files, with each thing in only one of them. */
export function withoutLosers<File extends BackupFile>(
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

function standingOf(one: Bundle, other: Bundle): Standing {
  return one.kind === 'armoury' ? 'same' : standingBetween(one.kind, one.theirs, other.theirs);
}
