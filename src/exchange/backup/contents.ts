// What goes into a backup, and what it is called.

import { type Backup, isBookkeeping } from '../../game/bundles';
import { type Character, nameOf } from '../../game/character';
import { unreadableAmong } from '../../game/check';
import type { Filed, Kind } from '../../game/records';
import {
  everyRecord,
  revisionOf,
  type Snapshot,
  tableOf,
  type Unreadable,
  withoutUnreadable,
} from '../../game/snapshot';
import { counted } from '../../rules/core/numbers';
import type { Page } from './log';

/** A kind that is not here is still backed up, and counted as a record. */
const NOUNS: Partial<Record<Kind, string>> = {
  characters: 'character',
  encounters: 'encounter',
  tables: 'table',
  maps: 'map',
  boards: 'joined fight',
  armoury: 'armoury item',
  hosts: 'shared table',
};

export interface Contents extends Pick<Backup, 'firefight' | 'open' | 'records' | 'revision'> {
  /** For the file's name. */
  title: string;
  unreadable: readonly Unreadable[];
  log?: Page[] | undefined;
}

/** What cannot be read goes in as it is stored, so that nothing is lost. */
export function wholePhone(stored: Snapshot): Contents {
  const snapshot = withoutUnreadable(stored, unreadableAmong(everyRecord(stored)));
  const { phone, unreadable } = snapshot;
  return {
    title: 'backup',
    firefight: 'backup',
    open: { character: phone.character, fight: phone.fight },
    revision: revisionOf(snapshot),
    records: everyRecord(snapshot).filter(({ kind }) => kind !== 'habits'),
    unreadable,
  };
}

/** An NPC or a guest only exists within this phone's fights, so it leaves as a template: `spareId`. */
export function oneCharacter(snapshot: Snapshot, own: Character, spareId: string): Contents {
  const standsAlone = own.kind === 'player' || own.kind === 'template';
  const character: Character = standsAlone
    ? own
    : { ...own, id: spareId, kind: 'template', party: false };
  const records: Filed[] = [
    { kind: 'tables', record: tableOf(snapshot, own) },
    { kind: 'characters', record: character },
  ];
  const condition = snapshot.conditions.get(character.id);
  if (condition) records.push({ kind: 'conditions', record: condition });
  const portrait = snapshot.portraits.get(own.id);
  if (portrait) records.push({ kind: 'portraits', record: { ...portrait, id: character.id } });
  const open = { character: character.id };
  return { title: nameOf(own), firefight: 'character', open, records, unreadable: [] };
}

export function nounFor(kind: Kind): string {
  return NOUNS[kind] ?? 'record';
}

/** "2 characters, 1 table". */
export function countsOf(things: { kind: Kind }[]): string {
  const counts = new Map([...Object.values(NOUNS), 'record'].map((noun) => [noun, 0]));
  for (const { kind } of things) {
    if (!isBookkeeping(kind)) counts.set(nounFor(kind), (counts.get(nounFor(kind)) ?? 0) + 1);
  }
  const held = [...counts].filter(([, count]) => count > 0);
  return held.map(([noun, count]) => counted(count, noun)).join(', ');
}
