import * as v from 'valibot';
import type { Fighter } from '../rules/contracts/fighter';
import type { Condition } from '../rules/contracts/state';
import { Id, MAX_NAME, Name } from '../rules/core/schema';
import { ConditionSchema, playable, SheetSchema, TableSchema } from '../rules/schemas';
import { HistorySchema } from './history';

export const StoredTableSchema = playable(
  v.object({ ...TableSchema.entries, history: HistorySchema }),
);

export const CharacterSchema = v.object({
  id: Id,
  history: HistorySchema,
  tableId: Id,
  name: Name,
  /**
   * A `player` lives on this phone; a `guest` is the referee's tally of one that lives on
   * another. An `npc` belongs to one encounter, and a `template` is copied to make NPCs.
   */
  kind: v.picklist(['player', 'guest', 'npc', 'template']),
  /** One of the standing party, which joins an encounter in one tap. */
  party: v.boolean(),
  sheet: SheetSchema,
});

/** Stored under its character's id, apart from the sheet. */
export const StoredConditionSchema = v.object({
  id: Id,
  history: HistorySchema,
  state: ConditionSchema,
});

export type StoredTable = v.InferOutput<typeof StoredTableSchema>;
export type Character = v.InferOutput<typeof CharacterSchema>;

export function nameOf(character: { name: string }): string {
  return character.name.trim() || 'Unnamed';
}

export function nameOfCopy(original: { name: string }): string {
  const ending = ' copy';
  return nameOf(original).slice(0, MAX_NAME - ending.length) + ending;
}

export function fighterOf(character: Character, condition: Condition): Fighter {
  const { id, sheet } = character;
  const kind = character.kind === 'template' ? 'npc' : character.kind;
  return { id, name: nameOf(character), kind, sheet, condition, place: {} };
}
