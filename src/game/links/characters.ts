// A whole character, come in a link.

import * as v from 'valibot';
import type { Condition } from '../../rules/contracts/state';
import type { Table } from '../../rules/contracts/table';
import { Id, rows } from '../../rules/core/schema';
import { rulesOf } from '../../rules/registry';
import type { Done } from '../apply';
import { type Character, fighterOf, nameOf, nameOfCopy } from '../character';
import type { Draft } from '../draft';
import { overallStanding, type Standing, standingOf } from '../history';
import { LISTS } from '../log';
import { Refusal, required } from '../refusal';
import { CharacterSchema, StoredConditionSchema, StoredTableSchema } from '../schemas';
import { conditionOf, type Snapshot, tableOf } from '../snapshot';
import { noteAttacks } from './attacks';
import {
  conditionFacts,
  type Difference,
  differences,
  type Facts,
  sheetDifferences,
} from './differences';
import { previewTable, switchOfRules, takeTable } from './tables';

export const SharedCharacterSchema = v.object({
  ...v.pick(CharacterSchema, ['id', 'history', 'name']).entries,
  kind: v.picklist(['player', 'template']),
  table: StoredTableSchema,
  condition: v.pick(StoredConditionSchema, ['history', 'state']),
  /** The latest sent attacks that its wounds include. */
  attacks: v.optional(rows(Id)),
  sheet: CharacterSchema.entries.sheet,
});

export type SharedCharacter = v.InferOutput<typeof SharedCharacterSchema>;

export const OLD_CHARACTER =
  'This link is old: the copy on this phone is later. Nothing was changed.';

export interface CharacterPreview {
  standing: Standing;
  held: Character | undefined;
  differences: Difference[];
  /** Where this phone has the character's table too, but with other rules or charts. */
  tableNews: { standing: Standing; differences: Difference[] } | undefined;
}

export function previewCharacter(snapshot: Snapshot, shared: SharedCharacter): CharacterPreview {
  const offered = previewTable(snapshot, shared.table);
  const tableNews = offered.isKnown && offered.standing !== 'same' ? offered : undefined;
  const table = snapshot.tables.get(shared.table.id) ?? shared.table;
  const theirs = factsOf(snapshot, characterOf(shared), shared.condition.state, table);

  const held = snapshot.characters.get(shared.id);
  if (!held) {
    return { standing: 'newer', held, tableNews, differences: differences(undefined, theirs) };
  }
  if (held.sheet.family !== shared.sheet.family) {
    throw new Refusal(`This link would turn ${nameOf(held)} into a character for another game.`);
  }
  const ownTable = tableOf(snapshot, held);
  const mine = factsOf(snapshot, held, conditionOf(snapshot, held.id).state, ownTable);
  return {
    standing: standingBeside(snapshot, held, shared),
    held,
    tableNews,
    differences: [
      ...differences(new Map([['Name', nameOf(held)]]), new Map([['Name', nameOf(shared)]])),
      ...sheetDifferences(held.sheet, shared.sheet),
      ...differences(mine, theirs),
      ...switchOfRules(snapshot, ownTable, table),
    ],
  };
}

interface Answer {
  character: SharedCharacter;
  /** Whether its table's rules replace this phone's copy of them. */
  takesTable: boolean;
}

/** Adds the character, or replaces this phone's copy of it. A player becomes the one in Play. */
export function takeCharacter(draft: Draft, answer: Answer & { asCopy: boolean }): Done {
  const shared = answer.asCopy ? copyOf(answer.character, draft.newId()) : answer.character;
  const { id, table } = shared;
  const { standing, held } = previewCharacter(draft.now, shared);
  if (standing === 'older') throw new Refusal(OLD_CHARACTER);

  if (answer.takesTable || !draft.now.tables.has(table.id)) draft.adopt('tables', table);
  const kind = held?.kind === 'npc' ? held.kind : shared.kind;
  draft.adopt('characters', { ...characterOf(shared), kind, party: held?.party ?? false });
  if (kind === 'player') {
    draft.adopt('conditions', { id, ...shared.condition });
    noteAttacks(draft, id, shared.attacks ?? []);
    draft.setPhone({ character: id });
  }
  const name = `${held ? 'Replaced' : 'Added'} ${nameOf(shared)}`;
  return { name, fighterId: id, owners: [LISTS.characters] };
}

/** This phone's copy then knows of the other, which is old from now on. */
export function keepCharacter(draft: Draft, { character, takesTable }: Answer): Done {
  const { id, condition, table } = character;
  const mine = required(draft.now.characters.get(id));
  if (takesTable) takeTable(draft, { table });
  draft.keep('characters', mine, asShared(mine, character));
  draft.keep('conditions', conditionOf(draft.now, id), { id, ...condition });
  return { name: `Kept this phone’s ${nameOf(mine)}`, fighterId: id };
}

function copyOf(shared: SharedCharacter, id: string): SharedCharacter {
  const condition = { state: shared.condition.state };
  return { ...shared, id, history: undefined, name: nameOfCopy(shared), condition, attacks: [] };
}

function characterOf({ id, history, name, kind, sheet, table }: SharedCharacter): Character {
  return { id, history, tableId: table.id, name, kind, party: false, sheet };
}

function factsOf(snapshot: Snapshot, character: Character, state: Condition, table: Table): Facts {
  const actor = fighterOf(character, state);
  return conditionFacts({ table, ...rulesOf(snapshot.rules, table), fighters: [actor], actor });
}

function standingBeside(snapshot: Snapshot, held: Character, shared: SharedCharacter): Standing {
  // A tally has a history of its own, which says nothing of the player's.
  if (held.kind === 'guest') return 'newer';
  const { id, condition } = shared;
  const ofSheet = standingOf(asShared(held, shared), held);
  if (shared.kind === 'template') return ofSheet;
  return overallStanding([ofSheet, standingOf({ id, ...condition }, conditionOf(snapshot, id))]);
}

/** This phone's copy, with all that a link can change in it. */
function asShared(held: Character, { history, name, sheet, table }: SharedCharacter): Character {
  return { ...held, history, tableId: table.id, name, sheet };
}
