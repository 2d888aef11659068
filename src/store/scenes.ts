// From stored records to the fight that the rules see, and back.
import { type Character, fighterOf } from '../encounter/character';
import { type Encounter, seatOf } from '../encounter/encounter';
import { settled } from '../rules/able';
import { familyOf, type Rules } from '../rules/catalogue';
import { FRESH } from '../rules/condition';
import type { Fighter } from '../rules/fighter';
import type { Fight, Scene } from '../rules/scene';
import type { Table } from '../rules/table';
import { fromJoinedBoard } from './boards';
import type { Draft } from './draft';
import { rulesOf, rulesToDraw } from './loaded-rules';
import { preference } from './preferences';
import type { Reader } from './reader';
import { tableFor } from './tables';

type RulesFor = (table: Table) => Rules;

export interface Refereed {
  encounter: Encounter;
  fight: Fight;
}

export interface Situation {
  scene: Scene;
  encounter: Encounter | undefined;
}

export async function activeCharacter(reader: Reader): Promise<Character | undefined> {
  const id = await preference('character');
  const chosen = id ? await reader.get('characters', id) : undefined;
  return chosen ?? (await reader.characters('player'))[0];
}

export async function openEncounter(reader: Reader): Promise<Encounter | undefined> {
  const id = await preference('fight');
  return id ? reader.get('encounters', id) : undefined;
}

/** Those who are missing or unreadable are left out. */
export async function readFighters(reader: Reader, ids: string[]): Promise<Fighter[]> {
  const [characters, conditions] = await Promise.all([
    reader.getMany('characters', ids),
    reader.getMany('conditions', ids),
  ]);
  return characters.flatMap((character, index) => {
    if (!character || reader.isUnreadable('conditions', character.id)) return [];
    return [fighterOf(character, conditions[index]?.state ?? FRESH)];
  });
}

export async function readFight(
  reader: Reader,
  encounter: Encounter,
  rulesFor: RulesFor = rulesOf,
): Promise<Fight> {
  const [stored, seated] = await Promise.all([
    reader.get('tables', encounter.tableId),
    readFighters(
      reader,
      encounter.seats.map(({ id }) => id),
    ),
  ]);
  const table =
    stored ?? (await tableFor(reader, encounter.tableId, seated[0]?.sheet.family ?? 'cyberpunk'));
  const fighters = seated
    .filter((fighter) => fighter.sheet.family === familyOf(table))
    .map((fighter) => ({ ...fighter, stood: seatOf(encounter, fighter.id)?.stood }));
  const { clock, map } = encounter;
  return settled({ table, ...rulesFor(table), fighters, clock, map });
}

export async function readRefereed(reader: Reader, encounterId: string): Promise<Refereed> {
  const encounter = await reader.require('encounters', encounterId);
  return { encounter, fight: await readFight(reader, encounter) };
}

/** A character is in the open encounter once it is under way, and otherwise plays alone. */
export async function readSituation(
  reader: Reader,
  id: string,
  rulesFor: RulesFor = rulesOf,
): Promise<Situation | undefined> {
  const encounter = await openEncounter(reader);
  if (encounter?.stage === 'fighting' && seatOf(encounter, id)) {
    const fight = await readFight(reader, encounter, rulesFor);
    const actor = fight.fighters.find((fighter) => fighter.id === id);
    if (actor) return { scene: { ...fight, actor }, encounter };
  }

  const [character, condition] = await Promise.all([
    reader.get('characters', id),
    reader.get('conditions', id),
  ]);
  if (!character || reader.isUnreadable('conditions', id)) return undefined;
  const fighter = fighterOf(character, condition?.state ?? FRESH);
  const [table, board] = await Promise.all([
    tableFor(reader, character.tableId, character.sheet.family),
    fromJoinedBoard(reader, id),
  ]);
  const fight = settled({ table, ...rulesFor(table), ...board, fighters: [fighter] });
  const [actor = fighter] = fight.fighters;
  return { scene: { ...fight, actor }, encounter: undefined };
}

/** Stages what changed in these fighters since `before`. */
export async function putFighters(draft: Draft, before: Fight, changed: Fighter[]): Promise<void> {
  for (const { id, sheet, condition } of changed) {
    const old = before.fighters.find((fighter) => fighter.id === id);
    if (condition !== old?.condition) draft.put('conditions', { id, rev: 0, state: condition });
    if (sheet !== old?.sheet)
      draft.put('characters', { ...(await draft.require('characters', id)), sheet });
  }
}

/** For drawing alone: the character that a route names, or else the one in Play. */
export async function readShown(
  reader: Reader,
  id: string | undefined,
): Promise<Situation | undefined> {
  const shownId = id ?? (await activeCharacter(reader))?.id;
  return shownId === undefined ? undefined : readSituation(reader, shownId, rulesToDraw);
}

/** The table of the character in Play, or else of the open encounter. */
export async function activeTable(reader: Reader): Promise<Table | undefined> {
  const character = await activeCharacter(reader);
  if (character) return tableFor(reader, character.tableId, character.sheet.family);
  const encounter = await openEncounter(reader);
  return encounter && reader.get('tables', encounter.tableId);
}
