import { type Character, nameOf, nameOfCopy } from '../encounter/character';
import { withoutSeats } from '../encounter/roster';
import type { Fighter } from '../rules/fighter';
import type { Starter } from '../rules/guide';
import { withSheet } from '../rules/magazine';
import type { DamageRulesId } from '../rules/table';
import type { Gesture } from './commit';
import type { Draft } from './draft';
import { prefer } from './preferences';
import { newId } from './random';
import type { Unreadable } from './reader';
import { activeCharacter, readFighters } from './scenes';
import { tableFor, tablePlaying } from './tables';

export function newCharacter(
  starter: Starter,
  tableId: string,
  kind: Character['kind'],
): Character {
  return { id: newId(), rev: 0, tableId, kind, party: false, ...starter };
}

/** The new character becomes the one in Play. */
export function createCharacter(starter: Starter, damage: DamageRulesId): Gesture {
  return async (draft) => {
    const table = await tablePlaying(draft, damage, (await activeCharacter(draft))?.tableId);
    const character = newCharacter(starter, table.id, 'player');
    draft.put('characters', character);
    await prefer('character', character.id);
    return { name: starter.name ? `Created ${starter.name}` : 'Created a character' };
  };
}

export function switchTo(id: string): Gesture {
  return async () => {
    await prefer('character', id);
    return undefined;
  };
}

/** `field` names the edit. A run of edits to one field is one undo. For `opened`, see `withSheet`. */
export function editCharacter(
  id: string,
  field: string,
  change: (character: Character) => Character,
  opened?: Fighter,
): Gesture {
  return async (draft) => {
    const edited = change(await draft.require('characters', id));
    const [before] = await readFighters(draft, [id]);
    const after = before && withSheet(before, edited.sheet, opened ?? before);
    if (after && after.condition !== before.condition) {
      draft.put('conditions', { id, rev: 0, state: after.condition });
    }
    draft.put('characters', edited);
    return { name: `Edited ${field}`, who: nameOf(edited), fighterId: id, run: `${id}/${field}` };
  };
}

/** A copy starts unhurt. */
export function copyCharacter(id: string, kind: 'player' | 'template'): Gesture {
  return async (draft) => {
    const original = await draft.require('characters', id);
    const name = kind === original.kind ? nameOfCopy(original) : original.name;
    draft.put('characters', newCharacter({ name, sheet: original.sheet }, original.tableId, kind));
    return {
      name:
        kind === 'template'
          ? `Made a template of ${nameOf(original)}`
          : `Copied ${nameOf(original)}`,
    };
  };
}

export function deleteCharacter(id: string): Gesture {
  return async (draft) => {
    const character = await draft.require('characters', id);
    removeCharacter(draft, id);
    for (const encounter of await draft.all('encounters')) {
      draft.put('encounters', withoutSeats(encounter, [id]));
    }
    return { name: `Deleted ${nameOf(character)}` };
  };
}

export function removeCharacter(draft: Draft, id: string): void {
  draft.remove('characters', id);
  draft.remove('conditions', id);
}

export function discard({ kind, id }: Unreadable): Gesture {
  return async (draft) => {
    draft.remove(kind, id);
    return { name: 'Discarded an unreadable record' };
  };
}

/** With no `tableId`, to a new table that starts as a copy of the character's own. */
export function moveToTable(id: string, tableId: string | undefined): Gesture {
  return async (draft) => {
    const character = await draft.require('characters', id);
    const table = await tableFor(draft, tableId ?? character.tableId, character.sheet.family);
    const target = tableId ? table : { ...table, id: newId(), name: 'New table' };
    draft.put('tables', target);
    draft.put('characters', { ...character, tableId: target.id });
    return { name: `Moved to ${nameOf(target)}`, who: nameOf(character), fighterId: id };
  };
}
