// From stored records to the fight that the rules see, and back.
import { settled } from '../rules/common/able';
import type { Fighter } from '../rules/contracts/fighter';
import type { Fight, Scene } from '../rules/contracts/scene';
import { keepTokens, withToken } from '../rules/map/placing';
import { familyOf, rulesOf } from '../rules/registry';
import { type Character, fighterOf } from './character';
import type { Draft } from './draft';
import { type Encounter, seatOf, withPlaces } from './encounter';
import { type JoinedBoard, ownSeat } from './links/board';
import { required } from './refusal';
import {
  activeCharacter,
  conditionOf,
  openEncounter,
  type Snapshot,
  tableFor,
  tableOf,
  unreadableAt,
} from './snapshot';
import type { FightState } from './turns';

export interface Refereed {
  encounter: Encounter;
  fight: Fight;
}

/** A fighter's scene, and where their seat is: in an encounter, on a board, or else alone. */
export interface Situation {
  scene: Scene;
  encounter?: Encounter | undefined;
  board?: JoinedBoard | undefined;
}

/** With no place in any turn. Undefined for one who is missing or unreadable. */
export function fighterWith(snapshot: Snapshot, id: string): Fighter | undefined {
  const character = snapshot.characters.get(id);
  if (!character || unreadableAt(snapshot, { kind: 'conditions', id })) return undefined;
  return fighterOf(character, conditionOf(snapshot, id).state);
}

function fightOf(snapshot: Snapshot, encounter: Encounter): Fight {
  const { tableId, clock, map } = encounter;
  const seated = encounter.seats.flatMap(({ id, place, stood }) => {
    const fighter = fighterWith(snapshot, id);
    return fighter ? [{ ...fighter, place, stood }] : [];
  });
  const table =
    snapshot.tables.get(tableId) ??
    tableFor(snapshot, tableId, seated[0]?.sheet.family ?? 'cyberpunk');
  const fighters = seated.filter(({ sheet }) => sheet.family === familyOf(table));
  const rules = rulesOf(snapshot.rules, table);
  return settled({ id: encounter.id, table, ...rules, fighters, clock, map });
}

export function refereed(snapshot: Snapshot, encounterId: string): Refereed {
  const encounter = required(snapshot.encounters.get(encounterId));
  return { encounter, fight: fightOf(snapshot, encounter) };
}

export function openRefereed(snapshot: Snapshot): Refereed | undefined {
  const encounter = openEncounter(snapshot);
  return encounter && refereed(snapshot, encounter.id);
}

/** The open encounter, once it is under way with this fighter in it. */
function encounterOf(snapshot: Snapshot, id: string): Encounter | undefined {
  const encounter = openEncounter(snapshot);
  return encounter?.stage === 'fighting' && seatOf(encounter, id) ? encounter : undefined;
}

/** The board on the Fight screen, while this character is playing in it. */
export function boardOf(snapshot: Snapshot, id: string): JoinedBoard | undefined {
  const board = snapshot.boards.get(snapshot.phone.fight ?? '');
  const isPlaying = board?.own.characterId === id && !board.own.left;
  return isPlaying && board.stage !== 'ended' ? board : undefined;
}

export function situationOf(snapshot: Snapshot, id: string): Situation | undefined {
  const encounter = encounterOf(snapshot, id);
  const fight = encounter && fightOf(snapshot, encounter);
  const actor = fight?.fighters.find((fighter) => fighter.id === id);
  if (fight && actor) return { scene: { ...fight, actor }, encounter };
  const board = boardOf(snapshot, id);
  const scene = playersScene(snapshot, id, board);
  return scene && { scene, board };
}

/** The character that a route names, or else the one in Play. */
export function shownScene(snapshot: Snapshot, id: string | undefined): Scene | undefined {
  return situationOf(snapshot, id ?? activeCharacter(snapshot)?.id ?? '')?.scene;
}

/** A fight of one: alone, or among those whom a board names. */
export function playersScene(
  snapshot: Snapshot,
  id: string,
  board: JoinedBoard | undefined,
): Scene | undefined {
  const character = snapshot.characters.get(id);
  const fighter = fighterWith(snapshot, id);
  if (!character || !fighter) return undefined;
  const table = tableOf(snapshot, character);
  const { place = {} } = board?.own ?? snapshot.loneSeats.get(id) ?? {};
  const fight = settled({
    id: board?.id,
    table,
    ...rulesOf(snapshot.rules, table),
    ...(board && seenOn(board, character)),
    fighters: [{ ...fighter, place }],
  });
  return { ...fight, actor: fight.fighters[0] ?? fighter };
}

function seenOn(board: JoinedBoard, character: Character): Pick<Fight, 'strangers' | 'map'> {
  const seat = ownSeat(board, character);
  const players = board.players.filter((other) => other !== seat);
  const others = [...board.npcs, ...players.map((player) => ({ ...player, isPlayer: true }))];
  const strangers = others.filter(({ down }) => down !== 'dead');
  if (!board.map) return { strangers };

  // The seat may still be a stand-in's, so its token is put under the character's own id.
  const token = board.own.token ?? (seat && board.map.tokens[seat.id]);
  const otherIds = others.map(({ id }) => id);
  const map = keepTokens(board.map, otherIds);
  return { strangers, map: token ? withToken(map, character.id, token) : map };
}

/** Stages their sheets and conditions. Their places belong to their seats. */
export function putFighters(draft: Draft, fighters: Fighter[]): void {
  for (const { id, sheet, condition } of fighters) {
    const character = required(draft.now.characters.get(id));
    if (sheet !== character.sheet) draft.put('characters', { ...character, sheet });
    if (condition !== conditionOf(draft.now, id).state) {
      draft.put('conditions', { id, state: condition });
    }
  }
}

export function putFightState(draft: Draft, { encounter, fighters }: FightState): void {
  draft.put('encounters', withPlaces(encounter, fighters));
  putFighters(draft, fighters);
}

/** One who takes a seat in a fight has left the one that they were playing alone. */
export function leaveLoneSeat(draft: Draft, id: string): void {
  if (draft.now.loneSeats.has(id)) draft.put('loneSeats', { id, place: {} });
}
