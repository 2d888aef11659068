// A referee's board, on a player's phone.

import { isSame } from '../../rules/core/stored';
import type { Token } from '../../rules/map/battlefield';
import { afterFight, DAMAGE_RULES } from '../../rules/registry';
import type { Done } from '../apply';
import { type Character, nameOf, type StoredTable } from '../character';
import type { Draft } from '../draft';
import { LISTS } from '../log';
import { Refusal, required } from '../refusal';
import { fighterWith, leaveLoneSeat, playersScene, putFighters } from '../scenes';
import { activeCharacter, charactersOf, type Snapshot, tableOf } from '../snapshot';
import { inNewTurn } from '../turns';
import { type Board, type JoinedBoard, ownSeat, refereesBoard } from './board';
import type { Difference } from './differences';
import { checkFamily, switchOfRules } from './tables';
import { type LinkStanding, standingOfLink, versionOf } from './versions';

export const OLD_BOARD = 'This link is old: you already have a later board. Nothing was changed.';

export interface JoinPreview {
  standing: LinkStanding;
  held: JoinedBoard | undefined;
  /** This phone's characters that the board's rules can play, each with what would switch. */
  candidates: { character: Character; switches: Difference[]; changesDamage: boolean }[];
  likeliestId: string | undefined;
  /** What switches for one who only watches. */
  switches: Difference[];
}

export function previewJoin(snapshot: Snapshot, board: Board): JoinPreview {
  const held = snapshot.boards.get(board.id);
  const standing = standingIn(board, held);
  const { family } = DAMAGE_RULES[board.table.damage];
  const suited = charactersOf(snapshot, 'player').filter(({ sheet }) => sheet.family === family);
  const candidates = suited.map((character) => {
    const own = tableOf(snapshot, character);
    const switches = switchOfRules(snapshot, own, tableAt(snapshot, board, character));
    return { character, switches, changesDamage: own.damage !== board.table.damage };
  });

  const active = activeCharacter(snapshot);
  const likeliest = [
    suited.find(({ id }) => id === held?.own.characterId),
    suited.find(({ id }) => id === active?.id),
    suited.find((character) => ownSeat(board, character)),
    suited[0],
  ].find(Boolean);
  const onlyWatches = held && !held.own.characterId && standing !== 'same';
  const stored = snapshot.tables.get(board.table.id);
  return {
    standing,
    held,
    candidates,
    likeliestId: onlyWatches ? undefined : likeliest?.id,
    switches: stored ? switchOfRules(snapshot, stored, tableAt(snapshot, board)) : [],
  };
}

/** Moves the character to the board's table. Its wounds stay its own. */
export function join(
  draft: Draft,
  { board, characterId }: { board: Board; characterId: string | undefined },
): Done {
  const held = draft.now.boards.get(board.id);
  if (standingIn(board, held) === 'older') throw new Refusal(OLD_BOARD);
  const character = characterId ? required(draft.now.characters.get(characterId)) : undefined;
  draft.adopt('tables', tableAt(draft.now, board, character));
  if (character) {
    draft.put('characters', { ...character, tableId: board.table.id });
    leaveLoneSeat(draft, character.id);
    draft.setPhone({ character: character.id });
  }

  const isStaying = held && character && held.own.characterId === character.id;
  const kept = isStaying ? seatAfter(draft, held, board, character) : { place: {} };
  draft.put('boards', { ...board, own: { ...kept, characterId, left: false } });
  draft.setPhone({ fight: board.id });
  return {
    name: `${held && !held.own.left ? 'Updated' : 'Joined'} ${board.name}`,
    who: character && nameOf(character),
    fighterId: characterId,
    owners: [board.id],
  };
}

/** The board stays, so that an old link is still known to be old. */
export function leave(draft: Draft, { id }: { id: string }): Done {
  const board = required(draft.now.boards.get(id));
  draft.put('boards', { ...board, own: { ...outOfFight(draft, board), left: true } });
  return { name: `Left ${board.name}`, owners: [id] };
}

export function forgetBoard(draft: Draft, { id }: { id: string }): Done {
  const board = required(draft.now.boards.get(id));
  draft.remove('boards', id);
  return { name: `Deleted ${board.name}`, owners: [LISTS.fights] };
}

function standingIn(board: Board, held: JoinedBoard | undefined): LinkStanding {
  return standingOfLink(versionOf(board), held && versionOf(refereesBoard(held)));
}

/** A board carries no charts, so those that the phone already has stay. */
function tableAt({ tables }: Snapshot, board: Board, character?: Character): StoredTable {
  const stored = tables.get(board.table.id);
  const former = stored ?? (character && tables.get(character.tableId));
  const table = { ...board.table, history: stored?.history, charts: former?.charts ?? {} };
  checkFamily(stored, table);
  return table;
}

/** What a player's seat keeps from one board of a fight to the next. */
function seatAfter(
  draft: Draft,
  held: JoinedBoard,
  board: Board,
  character: Character,
): JoinedBoard['own'] {
  if (board.stage === 'ended') return outOfFight(draft, held);
  if (board.turn === held.turn) {
    // A move lapses once the referee has moved the token.
    const tokenOn = (shown: Board): Token | undefined =>
      shown.map?.tokens[ownSeat(shown, character)?.id ?? ''];
    return isSame(tokenOn(held), tokenOn(board)) ? held.own : { ...held.own, token: undefined };
  }
  const fighter = inNewTurn(required(playersScene(draft.now, character.id, held)));
  putFighters(draft, [fighter]);
  return { ...held.own, token: undefined, place: fighter.place };
}

function outOfFight(draft: Draft, { own }: JoinedBoard): JoinedBoard['own'] {
  const fighter = fighterWith(draft.now, own.characterId ?? '');
  if (fighter) putFighters(draft, [afterFight(fighter)]);
  return { ...own, token: undefined, place: {} };
}
