import { type Character, nameOf } from '../encounter/character';
import type { ArmouryItem } from '../exchange/armoury';
import type { Backup } from '../exchange/backup/format';
import { familyOf } from '../rules/catalogue';
import { type Condition, FRESH } from '../rules/condition';
import { counted } from '../rules/core/numbers';
import type { Starter } from '../rules/guide';
import type { Table } from '../rules/table';
import { stageItems } from './armoury';
import { newCharacter } from './characters';
import type { Gesture } from './commit';
import type { Draft } from './draft';
import { prefer } from './preferences';
import type { Reader } from './reader';
import { type Answers, stageRestore } from './restore';
import { activeTable } from './scenes';
import { tablePlaying, USUAL_RULES } from './tables';

export type NewcomerKind = 'player' | 'template';

export interface Newcomer extends Starter {
  condition: Condition;
  /** The id of the character whose sheet this one takes over. */
  replaces?: string | undefined;
}

/** All that one tap on Add brings in. */
export interface Intake {
  kind: NewcomerKind;
  newcomers: Newcomer[];
  items: ArmouryItem[];
  backups: { backup: Backup; answers: Answers }[];
}

/** Other tools' files carry no id of ours, so the same character is known by its name. */
export async function namesakes(
  reader: Reader,
  kind: NewcomerKind,
): Promise<Map<string, Character>> {
  const own = (await reader.characters(kind)).filter(({ sheet }) => sheet.family === 'cyberpunk');
  return new Map(own.map((character) => [nameKey(character), character]));
}

export function nameKey(character: { name: string }): string {
  return nameOf(character).toLowerCase();
}

/** The first player character becomes the one in Play. */
export function takeIn(intake: Intake): Gesture {
  return async (draft) => {
    for (const { backup, answers } of intake.backups) await stageRestore(draft, backup, answers);
    await stageItems(draft, intake.items);
    const [first] = await stageNewcomers(draft, intake);
    if (first && intake.kind === 'player') await prefer('character', first);
    return { name: `Imported ${summaryOf(intake)}` };
  };
}

async function stageNewcomers(draft: Draft, { newcomers, kind }: Intake): Promise<string[]> {
  const ids: string[] = [];
  let table: Table | undefined;
  for (const newcomer of newcomers) {
    const { name, sheet, condition, replaces } = newcomer;
    if (replaces) {
      await stageReplacement(draft, replaces, newcomer);
      ids.push(replaces);
      continue;
    }
    table ??= await cyberpunkTable(draft);
    const character = newCharacter({ name, sheet }, table.id, kind);
    draft.put('characters', character);
    if (kind === 'player') draft.put('conditions', { id: character.id, rev: 0, state: condition });
    ids.push(character.id);
  }
  return ids;
}

/** It keeps its table, seats, Luck and wounds. Rounds and wear belong to the old sheet's rows. */
async function stageReplacement(draft: Draft, id: string, newcomer: Newcomer): Promise<void> {
  const { name, sheet, condition } = newcomer;
  draft.put('characters', { ...(await draft.require('characters', id)), name, sheet });
  const old = (await draft.get('conditions', id))?.state ?? FRESH;
  const wounds = { ...condition.wounds, ...old.wounds };
  const state = { ...old, wounds, roundsFired: condition.roundsFired, wear: condition.wear };
  draft.put('conditions', { id, rev: 0, state });
}

async function cyberpunkTable(draft: Draft): Promise<Table> {
  const active = await activeTable(draft);
  const damage = active && familyOf(active) === 'cyberpunk' ? active.damage : USUAL_RULES.cyberpunk;
  return tablePlaying(draft, damage, active?.id);
}

function summaryOf({ newcomers, items, backups }: Intake): string {
  const [only] = newcomers;
  const parts = [
    only && (newcomers.length === 1 ? nameOf(only) : counted(newcomers.length, 'character')),
    items.length > 0 && counted(items.length, 'item'),
    backups.length > 0 && counted(backups.length, 'Firefight file'),
  ];
  return parts.filter(Boolean).join(', ');
}
