// Several files, gathered into one preview. One that is refused does not stop the others.
import type { ArmouryItem } from '../../game/armoury';
import type { BackupFile } from '../backup/format';
import type { Arrival } from './arrival';
import { clipped } from './loose';
import type { Recognised } from './recognise';
import { Remarks } from './remarks';
import { type Rivalry, rivalriesIn } from './rivals';

export type FromFile<Thing> = Thing & { fileName: string };

export interface Batch {
  characters: FromFile<Arrival>[];
  items: ArmouryItem[];
  backups: FromFile<BackupFile>[];
  rivalries: Rivalry[];
  remarks: Remarks;
  faults: string[];
}

export function batchOf(files: { name: string; read: Recognised }[]): Batch {
  const hauls = files.flatMap(({ name, read }) =>
    read.type === 'haul' ? [{ name, ...read }] : [],
  );
  const remarks = new Remarks();
  for (const haul of hauls) {
    for (const line of haul.remarks.needed) remarks.needed.push(line);
    for (const line of haul.remarks.assumed) remarks.assumed.push(line);
    for (const line of haul.remarks.leftOut) remarks.leftOut.push(`${haul.name}: ${line}`);
  }
  const backups = files.flatMap(({ name, read }) =>
    read.type === 'backup' ? [{ ...read, fileName: name }] : [],
  );
  return {
    characters: hauls.flatMap(({ name, characters }) =>
      characters.map((character) => ({ ...character, fileName: name })),
    ),
    items: hauls.flatMap(({ items }) => items),
    backups,
    rivalries: rivalriesIn(backups),
    remarks,
    faults: files.flatMap(({ name, read }) => faultsOf(read).map((fault) => `${name}: ${fault}`)),
  };
}

export function isEmpty({ characters, items, backups }: Batch): boolean {
  return characters.length + items.length + backups.length === 0;
}

function faultsOf(read: Recognised): string[] {
  if (read.type === 'refused') return [read.reason];
  if (read.type === 'link') return ['It holds a link. Open it by itself.'];
  const isBare =
    read.type === 'haul' && !read.tables && read.characters.length + read.items.length === 0;
  return isBare ? [clipped(`It holds only ${read.remarks.leftOut.at(-1)}`, 110)] : [];
}
