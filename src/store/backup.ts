// Making a backup only reads, so it works on a phone that can no longer write.

import { type Character, nameOf } from '../encounter/character';
import { type Filed, type Heading, writeBackup } from '../exchange/backup/format';
import { KINDS, type Kind } from '../exchange/records';
import type { Gesture } from './commit';
import { rawTable } from './database';
import { prefer, preference } from './preferences';
import { newId } from './random';
import type { Reader } from './reader';
import { tableFor } from './tables';

/** What a file will hold, read ahead of the tap: a browser only shares straight after one. */
export interface Snapshot {
  title: string;
  heading: Omit<Heading, 'made'>;
  stored: Partial<Record<Kind, unknown[]>>;
}

export function textOfSnapshot({ heading, stored }: Snapshot, made: number): string {
  return writeBackup({ ...heading, made }, stored);
}

export async function everyRecord(reader: Reader): Promise<Filed[]> {
  const filed: Filed[] = [];
  for (const kind of KINDS) {
    for (const record of await reader.all(kind)) filed.push({ kind, record } as Filed);
  }
  return filed;
}

/** Records are taken as they are stored, so that nothing unreadable is lost. */
export async function snapshotOfPhone(): Promise<Snapshot> {
  const stored: Snapshot['stored'] = {};
  for (const kind of KINDS) stored[kind] = await rawTable(kind).toArray();
  const open = { character: await preference('character'), fight: await preference('fight') };
  return {
    title: 'backup',
    heading: { firefight: 'backup', open },
    stored,
  };
}

export async function snapshotOfCharacter(reader: Reader, own: Character): Promise<Snapshot> {
  const table = await tableFor(reader, own.tableId, own.sheet.family);
  const condition = await reader.get('conditions', own.id);
  // An NPC or a guest only exists within this phone's fights, so it leaves as a new template.
  const standsAlone = own.kind === 'player' || own.kind === 'template';
  const character = standsAlone ? own : { ...own, id: newId(), kind: 'template', party: false };
  return {
    title: nameOf(own),
    heading: { firefight: 'character', open: { character: character.id } },
    stored: {
      tables: [table],
      characters: [character],
      conditions: standsAlone && condition ? [condition] : [],
    },
  };
}

export function noteBackup(time: number): Gesture {
  return async () => {
    await prefer('backedUp', time);
    return undefined;
  };
}
