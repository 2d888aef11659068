import { type ArmouryItem, likeness } from '../exchange/armoury';
import { counted } from '../rules/core/numbers';
import type { Gesture } from './commit';
import { rawTable } from './database';
import type { Draft } from './draft';
import { newId } from './random';
import type { Reader } from './reader';

/** Reads no item. */
export function armourySize(): Promise<number> {
  return rawTable('armoury').count();
}

export async function armouryByName(reader: Reader): Promise<ArmouryItem[]> {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return (await reader.all('armoury')).sort((a, b) => compare(a.item.name, b.item.name));
}

/** Those whose name and numbers are not in the armoury yet, each once. */
export async function newToArmoury(reader: Reader, items: ArmouryItem[]): Promise<ArmouryItem[]> {
  if (items.length === 0) return [];
  const known = new Set((await reader.all('armoury')).map(likeness));
  return items.filter((item) => {
    const isNew = !known.has(likeness(item));
    known.add(likeness(item));
    return isNew;
  });
}

export async function stageItems(draft: Draft, items: ArmouryItem[]): Promise<void> {
  for (const item of await newToArmoury(draft, items))
    draft.put('armoury', { ...item, id: newId() });
}

export function removeFromArmoury(items: ArmouryItem[]): Gesture {
  return async (draft) => {
    for (const { id } of items) draft.remove('armoury', id);
    const what = items.length === 1 ? items[0]?.item.name : counted(items.length, 'item');
    return { name: `Removed ${what} from the armoury` };
  };
}
