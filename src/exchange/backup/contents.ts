import { counted } from '../../rules/core/numbers';
import type { Kind } from '../records';

/** A kind that is not here is still backed up, and counted as a record. */
const NOUNS: Partial<Record<Kind, string>> = {
  characters: 'character',
  encounters: 'encounter',
  tables: 'table',
  maps: 'map',
  boards: 'joined fight',
  armoury: 'armoury item',
};

/** What links have left and reached a phone. No player writes it, so none is asked about it. */
export function isBookkeeping(kind: Kind): boolean {
  return kind === 'sent' || kind === 'taken' || kind === 'attacks';
}

export function nounFor(kind: Kind): string {
  return NOUNS[kind] ?? 'record';
}

/** "2 characters, 1 table". */
export function contentsOf(things: { kind: Kind }[]): string {
  const counts = new Map([...Object.values(NOUNS), 'record'].map((noun) => [noun, 0]));
  for (const { kind } of things) {
    if (!isBookkeeping(kind)) counts.set(nounFor(kind), (counts.get(nounFor(kind)) ?? 0) + 1);
  }
  const held = [...counts].filter(([, count]) => count > 0);
  return held.map(([noun, count]) => counted(count, noun)).join(', ');
}
