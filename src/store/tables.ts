import { DAMAGE_RULES, newTable } from '../rules/catalogue';
import type { Family } from '../rules/fighter';
import type { DamageRulesId, Table } from '../rules/table';
import type { Gesture } from './commit';
import type { Draft } from './draft';
import { newId } from './random';
import type { Reader } from './reader';

export const USUAL_RULES: Record<Family, DamageRulesId> = {
  cyberpunk: 'fnff3',
  fuzion: 'quickDamage',
};

/** A character outlives a lost table, and opens under its family's usual rules. */
export async function tableFor(reader: Reader, id: string, family: Family): Promise<Table> {
  const table = await reader.get('tables', id);
  const suits = table && DAMAGE_RULES[table.damage].family === family;
  return suits ? table : newTable(id, USUAL_RULES[family]);
}

/** A table that plays these rules: the preferred one if it does, else any, else a new one. */
export async function tablePlaying(
  draft: Draft,
  damage: DamageRulesId,
  preferredId?: string,
): Promise<Table> {
  const playing = (await draft.all('tables')).filter((table) => table.damage === damage);
  const found = playing.find((table) => table.id === preferredId) ?? playing[0];
  if (found) return found;
  const table = newTable(newId(), damage);
  draft.put('tables', table);
  return table;
}

export function editTable(shown: Table, name: string, change: (table: Table) => Table): Gesture {
  return async (draft) => {
    const table = (await draft.get('tables', shown.id)) ?? shown;
    draft.put('tables', change(table));
    return { name, run: `table/${table.id}/${name}` };
  };
}
