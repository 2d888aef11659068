// Joining a referee's table, choosing whom to play there, and leaving it.

import { MAX_ROWS } from '../../rules/core/stored';
import { afterFight, DAMAGE_RULES } from '../../rules/registry';
import type { Done } from '../apply';
import { type Character, nameOf, type StoredTable } from '../character';
import type { Draft } from '../draft';
import { discardLeftovers } from '../leftovers';
import type { Difference } from '../links/differences';
import { checkFamily, switchOfRules } from '../links/tables';
import { LISTS } from '../log';
import { Refusal, required } from '../refusal';
import { fighterWith, leaveLoneSeat, putFighters } from '../scenes';
import { activeCharacter, charactersOf, type Snapshot, tableOf } from '../snapshot';
import { type Board, type Joined, ownSeat } from './board';
import { idOfKey, type Keys, ownKeys, writerOf } from './editions';

export const OLD_BOARD = 'This link is old: you already have a later board. Nothing was changed.';

/** A board with whoever signed it, or an invitation to a live table. */
export type Door =
  | { board: Board; referee?: string | undefined; signature?: string | undefined }
  | { referee: string; relays: string[]; secret: string };

export interface JoinPreview {
  held: Joined | undefined;
  /** This phone's characters that could play there, each with what would switch. */
  candidates: { character: Character; switches: Difference[]; changesDamage: boolean }[];
  likeliestId: string | undefined;
}

export function idOfDoor(door: Door): string {
  return 'board' in door ? door.board.id : idOfKey(door.referee);
}

export function previewJoin(snapshot: Snapshot, door: Door): JoinPreview {
  const held = heldAt(snapshot, door);
  const board = 'board' in door ? door.board : undefined;
  const suited = charactersOf(snapshot, 'player').filter((one) => !board || suits(board, one));
  const candidates = suited.map((character) => {
    const own = tableOf(snapshot, character);
    const theirs = board ? tableAt(snapshot, board, character) : own;
    const switches = switchOfRules(snapshot, own, theirs);
    return { character, switches, changesDamage: own.damage !== theirs.damage };
  });
  const likeliest = [
    suited.find(({ id }) => id === held?.characterId),
    suited.find(({ id }) => id === activeCharacter(snapshot)?.id),
    board && suited.find((character) => ownSeat(board, character)),
    suited[0],
  ].find(Boolean);
  return { held, candidates, likeliestId: likeliest?.id };
}

function heldAt(snapshot: Snapshot, door: Door): Joined | undefined {
  const held = snapshot.boards.get(idOfDoor(door));
  if (held?.referee && held.referee !== door.referee) {
    throw new Refusal('Your referee’s phone did not make this link. Nothing was changed.');
  }
  if ('board' in door && door.board.rev < (held?.board?.rev ?? 0)) throw new Refusal(OLD_BOARD);
  return held;
}

interface Joining {
  door: Door;
  role: Joined['role'];
  characterId: string | undefined;
  keys: Keys;
}

export function join(draft: Draft, { door, role, characterId, keys }: Joining): Done {
  const held = heldAt(draft.now, door);
  const id = idOfDoor(door);
  const brought =
    'board' in door
      ? door
      : {
          referee: door.referee,
          live: { relays: door.relays, secret: door.secret, chosenBy: writerOf(draft.now) },
          board: held?.board && { ...held.board, farewell: undefined },
        };
  const keysId = held?.keysId ?? ownKeys(draft, keys);
  const own = { id, keysId, role, characterId: role === 'player' ? characterId : undefined };
  const passedOver = charactersOf(draft.now, 'player')
    .slice(0, MAX_ROWS)
    .map((one) => one.id);
  draft.putLatest('boards', { ...held, ...brought, ...own, passedOver, hasLeft: false });
  draft.setPhone({ fight: id, ...(own.characterId && { character: own.characterId }) });
  takeRules(draft, id);
  return { name: `Joined ${brought.board?.name ?? 'a live table'}`, ...about(draft.now, id) };
}

/** For a player who joined without a character, or who changes to another. */
export function playAs(
  draft: Draft,
  { id, characterId }: { id: string; characterId: string },
): Done {
  const joined = required(draft.now.boards.get(id));
  draft.putLatest('boards', { ...joined, role: 'player', characterId, hasLeft: false });
  draft.setPhone({ character: characterId });
  takeRules(draft, id);
  return { name: `Joined ${joined.board?.name ?? 'a live table'}`, ...about(draft.now, id) };
}

/** Moves the character to the board's table. Its wounds stay its own. Returns whether that changed it. */
export function takeRules(draft: Draft, id: string): boolean {
  const { board, characterId = '', hasLeft } = required(draft.now.boards.get(id));
  if (!board || hasLeft) return false;
  succeedUnsigned(draft, board);
  const chosen = draft.now.characters.get(characterId);
  const character = chosen && suits(board, chosen) ? chosen : undefined;
  draft.adopt('tables', tableAt(draft.now, board, character));
  if (!character) return false;
  draft.put('characters', { ...character, tableId: board.table.id });
  if (board.stage === 'fighting') leaveLoneSeat(draft, character.id);
  return draft.reversal.length > 0;
}

/** A fight that was joined before boards were signed goes on at its referee's table. */
function succeedUnsigned(draft: Draft, { id, fightId }: Board): void {
  const former = draft.now.boards.get(fightId);
  if (!former || former.referee || fightId === id) return;
  draft.remove('boards', fightId);
  for (const deed of [...draft.now.deeds.values()]) {
    if (deed.boardId === fightId) draft.adopt('deeds', { ...deed, boardId: id });
  }
}

/** The record stays, so that an old link is still known to be old. */
export function leave(draft: Draft, { id }: { id: string }): Done {
  const joined = required(draft.now.boards.get(id));
  const fighter = fighterWith(draft.now, joined.characterId ?? '');
  if (fighter) putFighters(draft, [afterFight(fighter)]);
  draft.putLatest('boards', { ...joined, hasLeft: true });
  return { name: `Left ${joined.board?.name ?? 'a live table'}`, owners: [id] };
}

export function forgetBoard(draft: Draft, { id }: { id: string }): Done {
  const { board } = required(draft.now.boards.get(id));
  draft.remove('boards', id);
  discardLeftovers(draft);
  return { name: `Deleted ${board?.name ?? 'a live table'}`, owners: [LISTS.fights] };
}

/** Connects a phone that has been restored, or ends its connection. */
export function setConnected(draft: Draft, { id, isOn }: { id: string; isOn: boolean }): undefined {
  const joined = required(draft.now.boards.get(id));
  const live = { ...required(joined.live), chosenBy: isOn ? writerOf(draft.now) : undefined };
  draft.noteLatest('boards', { ...joined, live });
}

/** The player keeps their own time, until a board of another turn comes. */
export function goAhead(draft: Draft, { id }: { id: string }): undefined {
  const joined = required(draft.now.boards.get(id));
  draft.noteLatest('boards', { ...joined, ahead: joined.board });
}

export function suits({ table }: Board, { sheet }: Character): boolean {
  return sheet.family === DAMAGE_RULES[table.damage].family;
}

/** Whose step it is, when a board changes something on this phone. */
export function about(snapshot: Snapshot, id: string): Pick<Done, 'who' | 'fighterId' | 'owners'> {
  const character = snapshot.characters.get(snapshot.boards.get(id)?.characterId ?? '');
  return { who: character && nameOf(character), fighterId: character?.id, owners: [id] };
}

/** A board in a link has no room for charts, so those that the phone already has stay. */
function tableAt({ tables }: Snapshot, board: Board, character?: Character): StoredTable {
  const stored = tables.get(board.table.id);
  const former = stored ?? (character && tables.get(character.tableId));
  const charts = board.table.charts ?? former?.charts ?? {};
  const table = { ...board.table, history: stored?.history, charts };
  checkFamily(stored, table);
  return table;
}
