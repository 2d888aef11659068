import type { DamageRulesId, Table } from '../../rules/contracts/table';
import { newTable, type Pairing, withDamageRules } from '../../rules/registry';
import type { Done } from '../apply';
import { nameOf } from '../character';
import type { Draft } from '../draft';
import { required } from '../refusal';
import { activeCharacter, type Snapshot, tableOf, tablesInUse } from '../snapshot';

/** A table that plays these rules: that of the character in Play, else any, else a new one. */
export function tablePlaying(
  draft: Draft,
  damage: DamageRulesId,
  preferredId = activeCharacter(draft.now)?.tableId,
): Table {
  const playing = [...draft.now.tables.values()].filter((table) => table.damage === damage);
  const found = playing.find((table) => table.id === preferredId) ?? playing[0];
  if (found) return found;
  const table = newTable(draft.newId(), damage);
  draft.put('tables', table);
  return table;
}

/** Also the usual rules that stand in for a table that was lost. */
export function tableInUse(snapshot: Snapshot, id: string): Table {
  return required(tablesInUse(snapshot).find((table) => table.id === id));
}

export function switchRules(draft: Draft, { id, damage, order }: { id: string } & Pairing): Done {
  const table = tableInUse(draft.now, id);
  draft.put('tables', withDamageRules({ ...table, order }, damage));
  const what = damage === table.damage ? 'turn order' : 'damage rules';
  return { name: `Changed the ${what}`, owners: [id] };
}

/** With no `tableId`, to a new table that starts as a copy of the character's own. */
export function moveToTable(draft: Draft, { id, tableId }: { id: string; tableId?: string }): Done {
  const character = required(draft.now.characters.get(id));
  const table = tableId ? tableInUse(draft.now, tableId) : tableOf(draft.now, character);
  const copy = { ...table, id: draft.newId(), history: undefined, name: 'New table' };
  const target = tableId ? table : copy;
  draft.put('tables', target);
  draft.put('characters', { ...character, tableId: target.id });
  const name = `Moved to ${nameOf(target)}`;
  return { name, who: nameOf(character), fighterId: id, owners: [target.id] };
}
