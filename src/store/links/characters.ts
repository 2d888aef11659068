// A whole character, come in a link.

import { type Character, fighterOf, nameOf, nameOfCopy } from '../../encounter/character';
import {
  conditionFacts,
  type Difference,
  differences,
  sheetDifferences,
} from '../../encounter/differences';
import type { SharedCharacter } from '../../exchange/links/link';
import type { Standing } from '../../exchange/links/merge';
import { type Condition, FRESH } from '../../rules/condition';
import { isSame } from '../../rules/core/schema';
import type { Scene } from '../../rules/scene';
import type { Table } from '../../rules/table';
import type { Gesture } from '../commit';
import { rulesOf } from '../loaded-rules';
import { prefer } from '../preferences';
import { newId } from '../random';
import type { Reader } from '../reader';
import { Refusal } from '../refusal';
import { tableFor } from '../tables';
import { noteAttacks } from './attacks';
import { checkCharts, checkFamily, switchOfRules } from './tables';
import { keepMine, takeTheirs } from './versions';

export const OLD_CHARACTER =
  'This link is old: the copy on this phone is later. Nothing was changed.';

export interface CharacterPreview {
  /** `newer` also where each copy is ahead in something. */
  standing: Standing;
  held: Character | undefined;
  /** The table that the character would play at. */
  table: Table;
  differences: Difference[];
}

export async function previewCharacter(
  reader: Reader,
  shared: SharedCharacter,
): Promise<CharacterPreview> {
  checkCharts(shared.table);
  const storedTable = await reader.get('tables', shared.table.id);
  checkFamily(storedTable, shared.table);
  const table = storedTable ?? shared.table;
  const theirs = conditionFacts(alone(characterOf(shared), shared.condition.state, table));

  const held = await reader.get('characters', shared.id);
  if (!held) return { standing: 'newer', held, table, differences: differences(undefined, theirs) };
  if (held.sheet.family !== shared.sheet.family) {
    throw new Refusal(`This link would turn ${nameOf(held)} into a character for another game.`);
  }
  const condition = (await reader.get('conditions', held.id)) ?? { rev: 0, state: FRESH };
  const ownTable = await tableFor(reader, held.tableId, held.sheet.family);
  const mine = conditionFacts(alone(held, condition.state, ownTable));
  return {
    standing: standingBeside(held, condition, shared),
    held,
    table,
    differences: [
      ...differences(new Map([['Name', nameOf(held)]]), new Map([['Name', nameOf(shared)]])),
      ...sheetDifferences(held.sheet, shared.sheet),
      ...differences(mine, theirs),
      ...switchOfRules(ownTable, table),
    ],
  };
}

/** Adds the character, or replaces this phone's copy of it. A player becomes the one in Play. */
export function takeCharacter(shared: SharedCharacter): Gesture {
  return async (draft) => {
    const { standing, held, table } = await previewCharacter(draft, shared);
    if (standing === 'older') throw new Refusal(OLD_CHARACTER);
    const kind = held?.kind === 'npc' ? held.kind : shared.kind;
    const character = { ...characterOf(shared), kind, party: held?.party ?? false };
    draft.adopt('tables', table);
    await takeTheirs(draft, 'characters', character);
    if (kind === 'player') {
      await takeTheirs(draft, 'conditions', { id: shared.id, ...shared.condition });
      await noteAttacks(draft, shared.id, shared.attacks ?? []);
      await prefer('character', shared.id);
    }
    return { name: `${held ? 'Replaced' : 'Added'} ${nameOf(shared)}`, fighterId: shared.id };
  };
}

export function takeAsCopy(shared: SharedCharacter): Gesture {
  const name = nameOfCopy(shared);
  return takeCharacter({ ...shared, id: newId(), name, attacks: [] });
}

export function keepCharacter(shared: SharedCharacter): Gesture {
  return async (draft) => {
    const { id } = shared;
    const mine = await draft.require('characters', id);
    const condition = (await draft.get('conditions', id)) ?? { id, rev: 0, state: FRESH };
    keepMine(draft, 'characters', mine, shared.rev);
    keepMine(draft, 'conditions', condition, shared.condition.rev);
    return { name: `Kept this phone’s ${nameOf(mine)}`, fighterId: id };
  };
}

function characterOf({ id, rev, name, kind, sheet, table }: SharedCharacter): Character {
  return { id, rev, tableId: table.id, name, kind, party: false, sheet };
}

function alone(character: Character, condition: Condition, table: Table): Scene {
  const actor = fighterOf(character, condition);
  return { table, ...rulesOf(table), fighters: [actor], actor };
}

function standingBeside(
  held: Character,
  condition: SharedCharacter['condition'],
  shared: SharedCharacter,
): Standing {
  // A tally counts its own revisions, which say nothing of the player's.
  if (held.kind === 'guest') return 'newer';
  const leads = [
    isSame([held.name, held.sheet], [shared.name, shared.sheet]) ? [] : [shared.rev - held.rev],
    shared.kind === 'template' || isSame(condition.state, shared.condition.state)
      ? []
      : [shared.condition.rev - condition.rev],
  ].flat();
  if (leads.length === 0) return 'same';
  return leads.every((lead) => lead < 0) ? 'older' : 'newer';
}
