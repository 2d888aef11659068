// What comes from other tools' files: characters, and items for the armoury.

import type { Starter } from '../../rules/contracts/guide';
import { type Condition, FRESH } from '../../rules/contracts/state';
import type { DamageRulesId } from '../../rules/contracts/table';
import { counted } from '../../rules/core/numbers';
import { FAMILIES, familyOf } from '../../rules/registry';
import type { Done } from '../apply';
import { type ArmouryItem, newAmong } from '../armoury';
import { type Character, nameOf } from '../character';
import type { Draft } from '../draft';
import { LISTS } from '../log';
import { required } from '../refusal';
import { activeTable, charactersOf, conditionOf, type Snapshot } from '../snapshot';
import { addCharacter } from './characters';
import { type Restore, restore } from './restore';
import { tablePlaying } from './tables';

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
  backups: Restore[];
  /** The rules that newcomers play, if they can. By default, the active table's. */
  damage?: DamageRulesId;
}

/** Other tools' files carry no id of ours, so the same character is known by its name. */
export function namesakes(snapshot: Snapshot, kind: NewcomerKind): Map<string, Character> {
  const own = charactersOf(snapshot, kind).filter(({ sheet }) => sheet.family === 'cyberpunk');
  return new Map(own.map((character) => [nameKey(character), character]));
}

export function nameKey(character: { name: string }): string {
  return nameOf(character).toLowerCase();
}

/** The first player character becomes the one in Play. */
export function takeIn(draft: Draft, intake: Intake): Done {
  const { kind, newcomers, items, backups } = intake;
  const past = backups.flatMap((backup) => restore(draft, backup).past ?? []);
  for (const item of newAmong(items, draft.now.armoury.values())) {
    draft.put('armoury', { ...item, id: draft.newId() });
  }
  const ids = newcomers.map((newcomer) =>
    newcomer.replaces
      ? replaceSheet(draft, newcomer.replaces, newcomer)
      : addNewcomer(draft, newcomer, intake),
  );
  if (ids[0] && kind === 'player') draft.setPhone({ character: ids[0] });

  const hasPeople = ids.length + backups.length > 0;
  const owners = [
    LISTS.files,
    items.length > 0 ? LISTS.armoury : undefined,
    ...(hasPeople ? [LISTS.characters, ids[0] ?? backups[0]?.backup.open.character] : []),
  ];
  return { name: `Imported ${summaryOf(intake)}`, owners, past };
}

export function removeFromArmoury(draft: Draft, { ids }: { ids: string[] }): Done {
  const [only] = ids.map((id) => draft.now.armoury.get(id)?.item.name);
  for (const id of ids) draft.remove('armoury', id);
  const what = ids.length === 1 ? only : counted(ids.length, 'item');
  return { name: `Removed ${what} from the armoury`, owners: [LISTS.armoury] };
}

function addNewcomer(draft: Draft, newcomer: Newcomer, intake: Intake): string {
  const { family } = newcomer.sheet;
  const { usual } = FAMILIES[family];
  const active = activeTable(draft.now);
  const { kind, damage: wanted = active?.damage ?? usual } = intake;
  const damage = familyOf({ damage: wanted }) === family ? wanted : usual;
  const tableId = tablePlaying(draft, damage, active?.id).id;
  const condition = kind === 'player' ? newcomer.condition : FRESH;
  return addCharacter(draft, { ...newcomer, tableId, kind, condition });
}

/** It keeps its table, seats, Luck and wounds. Rounds and wear belong to the old sheet's rows. */
function replaceSheet(draft: Draft, id: string, { name, sheet, condition }: Newcomer): string {
  draft.put('characters', { ...required(draft.now.characters.get(id)), name, sheet });
  const old = conditionOf(draft.now, id).state;
  const wounds = { ...condition.wounds, ...old.wounds };
  const { roundsFired, wear, limbDamage, spares } = condition;
  const state = { ...old, wounds, roundsFired, wear, limbDamage, spares };
  draft.put('conditions', { id, state });
  return id;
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
