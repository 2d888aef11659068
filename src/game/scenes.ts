// From stored records to the fight that the rules see, and back.

import { settled } from '../rules/common/able';
import type { Fighter } from '../rules/contracts/fighter';
import type { Fight, Scene } from '../rules/contracts/scene';
import { MAX_NAME, MAX_WORDS } from '../rules/core/stored';
import { keepTokens, withToken } from '../rules/map/placing';
import { familyOf, rulesOf } from '../rules/registry';
import { fighterOf } from './character';
import type { Draft } from './draft';
import { type Encounter, seatOf, withPlaces } from './encounter';
import { required } from './refusal';
import {
  type Board,
  type Doing,
  deedsAt,
  type Incoming,
  isNamesake,
  isPending,
  type Joined,
  joinedAs,
  ownSeat,
} from './sharing/board';
import { changeBetween } from './sharing/change';
import { tallied } from './sharing/incoming';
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
  joined?: Joined | undefined;
}

/** With no place in any turn. Undefined for one who is missing or unreadable. */
export function fighterWith(snapshot: Snapshot, id: string): Fighter | undefined {
  const character = snapshot.characters.get(id);
  if (!character || unreadableAt(snapshot, { kind: 'conditions', id })) return undefined;
  const { state } = conditionOf(snapshot, id);
  return fighterOf(character, character.kind === 'guest' ? tallied(snapshot, id, state) : state);
}

export function fightOf(snapshot: Snapshot, encounter: Encounter): Fight {
  const { tableId, clock, map } = encounter;
  const seated = encounter.seats.flatMap(({ id, place, stood }) => {
    const fighter = fighterWith(snapshot, id);
    return fighter ? [{ ...fighter, place, stood }] : [];
  });
  const table =
    snapshot.tables.get(tableId) ??
    tableFor(snapshot, tableId, seated[0]?.sheet.family ?? 'cyberpunk');
  const fighters = toldApart(seated.filter(({ sheet }) => sheet.family === familyOf(table)));
  const rules = rulesOf(snapshot.rules, table);
  return unawareOfHidden(
    encounter,
    settled({ id: encounter.id, table, ...rules, fighters, clock, map }),
  );
}

/** A guest's own phone knows nothing of the hidden, so a riposte on one lapses here too. */
function unawareOfHidden(encounter: Encounter, fight: Fight): Fight {
  const hidden = encounter.seats.filter((seat) => seat.hidden).map(({ id }) => id);
  if (hidden.length === 0) return fight;
  const inSight = fight.fighters.filter(({ id }) => !hidden.includes(id));
  const fighters = fight.fighters.map((actor) => {
    if (actor.kind !== 'guest') return actor;
    return fight.order.settle?.({ ...fight, fighters: inSight, actor }) ?? actor;
  });
  return { ...fight, fighters };
}

/** A player and their stand-in on paper, or two players of one name, must not look the same. */
function toldApart(fighters: Fighter[]): Fighter[] {
  const guests = fighters.filter(({ kind }) => kind === 'guest');
  return fighters.map((fighter) => {
    const namesakes = guests.filter((guest) => isNamesake(guest, fighter));
    const number = namesakes.indexOf(fighter) + 1;
    const isStandIn = fighter.kind === 'player' && namesakes.length > 0;
    const ending = isStandIn ? ' (on paper)' : ` (${number})`;
    const name = fighter.name.slice(0, MAX_NAME - ending.length) + ending;
    return isStandIn || number > 1 ? { ...fighter, name } : fighter;
  });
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

export function situationOf(snapshot: Snapshot, id: string): Situation | undefined {
  const encounter = encounterOf(snapshot, id);
  const fight = encounter && fightOf(snapshot, encounter);
  const actor = fight?.fighters.find((fighter) => fighter.id === id);
  if (fight && actor) return { scene: { ...fight, actor }, encounter };
  const joined = joinedAs(snapshot, id);
  const scene = playersScene(snapshot, id, joined);
  return scene && { scene, joined };
}

/** The character that a route names, or else the one in Play. */
export function shownScene(snapshot: Snapshot, id: string | undefined): Scene | undefined {
  return situationOf(snapshot, id ?? activeCharacter(snapshot)?.id ?? '')?.scene;
}

/** A fight of one: alone, or among those whom a board names. */
export function playersScene(
  snapshot: Snapshot,
  id: string,
  joined: Joined | undefined,
): Scene | undefined {
  const character = snapshot.characters.get(id);
  const fighter = fighterWith(snapshot, id);
  if (!character || !fighter) return undefined;
  const table = tableOf(snapshot, character);
  const board = joined?.board;
  const isFighting = joined && board?.stage === 'fighting' && board.table.id === table.id;
  const alone = { fighters: [{ ...fighter, place: snapshot.loneSeats.get(id)?.place ?? {} }] };
  const fight = settled({
    table,
    ...rulesOf(snapshot.rules, table),
    ...(isFighting ? seenOn(snapshot, joined, board, fighter) : alone),
  });
  return { ...fight, actor: fight.fighters[0] ?? fighter };
}

/** The board, with what the player has done since and the referee has yet to answer. */
function seenOn(
  snapshot: Snapshot,
  joined: Joined,
  board: Board,
  fighter: Fighter,
): Omit<Fight, 'table' | 'damage' | 'order'> {
  const seat = ownSeat(board, fighter);
  const isAhead = joined.ahead?.turnId === board.turnId;
  const isOfTurn = ({ turnId, boardRev }: Doing): boolean =>
    turnId ? turnId === board.turnId : isAhead && boardRev >= (joined.ahead?.rev ?? 0);
  const latest = deedsAt(snapshot, joined)
    .filter(isPending)
    .findLast(({ doing }) => doing && isOfTurn(doing))?.doing;

  const players = board.players.filter((other) => other !== seat);
  const others = [...board.npcs, ...players.map((player) => ({ ...player, isPlayer: true }))];
  // The seat may still be a stand-in's, so its token is put under the character's own id.
  const token = latest?.token ?? (seat && board.map?.tokens[seat.id]);
  const map =
    board.map &&
    keepTokens(
      board.map,
      others.map(({ id }) => id),
    );
  return {
    id: board.fightId,
    fighters: [{ ...fighter, place: (latest ?? seat)?.place ?? {}, stood: seat?.stood }],
    strangers: others.filter(({ down }) => down !== 'dead'),
    clock: isAhead ? undefined : board.clock,
    moment: isAhead || latest ? undefined : board.moment,
    map: map && token ? withToken(map, fighter.id, token) : map,
  };
}

/** Why a guest's condition was changed, for their own phone to say. */
type Reason = Pick<Incoming, 'words' | 'inPlaceOf'>;

const TIME_PASSED: Reason = { words: 'time has passed' };

/** Stages their sheets and conditions. Their places belong to their seats. */
export function putFighters(draft: Draft, fighters: Fighter[], reason = TIME_PASSED): void {
  for (const { id, sheet, condition } of fighters) {
    const character = required(draft.now.characters.get(id));
    if (character.kind === 'guest') {
      // Their own phone is the one writer, so the change waits for it.
      const change = changeBetween(required(fighterWith(draft.now, id)).condition, condition);
      const isChange = Object.keys(change.after).length > 0;
      if (isChange) sendIncoming(draft, { targetId: id, change, ...reason });
      continue;
    }
    if (sheet !== character.sheet) draft.put('characters', { ...character, sheet });
    if (condition !== conditionOf(draft.now, id).state) {
      draft.put('conditions', { id, state: condition });
    }
  }
}

export function sendIncoming(draft: Draft, incoming: Omit<Incoming, 'id' | 'heard'>): void {
  const heard = draft.now.guests.get(incoming.targetId)?.rev ?? 0;
  const words = incoming.words.slice(0, MAX_WORDS);
  draft.putLatest('incoming', { ...incoming, id: draft.newId(), heard, words });
}

export function putFightState(draft: Draft, state: FightState, reason?: Reason): void {
  draft.put('encounters', withPlaces(state.encounter, state.fighters));
  putFighters(draft, state.fighters, reason);
}

/** One who takes a seat in a fight has left the one that they were playing alone. */
export function leaveLoneSeat(draft: Draft, id: string): void {
  if (draft.now.loneSeats.has(id)) draft.put('loneSeats', { id, place: {} });
}
