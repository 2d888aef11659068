import type { Fighter } from '../rules/contracts/fighter';
import type { Condition } from '../rules/contracts/state';
import { MAX_NAME } from '../rules/core/stored';
import type { Records } from './records';

export type StoredTable = Records['tables'];
export type Character = Records['characters'];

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
