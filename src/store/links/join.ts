// A referee's board, on a player's phone.

import { type Board, ownSeat } from '../../encounter/board';
import { type Character, nameOf } from '../../encounter/character';
import type { Difference } from '../../encounter/differences';
import { atRest } from '../../encounter/turns';
import type { JoinedBoard } from '../../exchange/link-records';
import { type Standing, standingOf, versionOf } from '../../exchange/links/merge';
import { DAMAGE_RULES } from '../../rules/catalogue';
import { isSame } from '../../rules/core/schema';
import type { Token } from '../../rules/cyberpunk/hex/battlefield';
import type { Table } from '../../rules/table';
import type { Gesture } from '../commit';
import type { Draft } from '../draft';
import { prefer } from '../preferences';
import type { Reader } from '../reader';
import { Refusal } from '../refusal';
import { activeCharacter, putFighters, readSituation } from '../scenes';
import { tableFor } from '../tables';
import { checkFamily, switchOfRules } from './tables';

export const OLD_BOARD = 'This link is old: you already have a later board. Nothing was changed.';

export function refereesBoard({ own: _own, ...board }: JoinedBoard): Board {
  return board;
}

export interface JoinPreview {
  standing: Standing;
  held: JoinedBoard | undefined;
  /** This phone's characters that the board's rules can play, each with what would switch. */
  candidates: { character: Character; switches: Difference[]; changesDamage: boolean }[];
  likeliestId: string | undefined;
  /** What switches for one who only watches. */
  switches: Difference[];
}

export async function previewJoin(reader: Reader, board: Board): Promise<JoinPreview> {
  const held = await reader.get('boards', board.id);
  const { family } = DAMAGE_RULES[board.table.damage];
  const suited = (await reader.characters('player')).filter(({ sheet }) => sheet.family === family);
  const candidates: JoinPreview['candidates'] = [];
  for (const character of suited) {
    const own = await tableFor(reader, character.tableId, family);
    const switches = switchOfRules(own, await tableOf(reader, board, character));
    candidates.push({ character, switches, changesDamage: own.damage !== board.table.damage });
  }

  const active = await activeCharacter(reader);
  const likeliest = [
    suited.find(({ id }) => id === held?.own.characterId),
    suited.find(({ id }) => id === active?.id),
    suited.find((character) => ownSeat(board, character)),
    suited[0],
  ].find(Boolean);
  const onlyWatches = held && !held.own.characterId && standingIn(board, held) !== 'same';
  const stored = await reader.get('tables', board.table.id);
  return {
    standing: standingIn(board, held),
    held,
    candidates,
    likeliestId: onlyWatches ? undefined : likeliest?.id,
    switches: stored ? switchOfRules(stored, await tableOf(reader, board)) : [],
  };
}

/** Moves the character to the board's table, and never touches its condition. */
export function join(board: Board, characterId: string | undefined): Gesture {
  return async (draft) => {
    const held = await draft.get('boards', board.id);
    if (standingIn(board, held) === 'older') throw new Refusal(OLD_BOARD);
    const character = characterId ? await draft.require('characters', characterId) : undefined;
    const table = await tableOf(draft, board, character);
    draft.put('tables', table);
    if (character) {
      draft.put('characters', { ...character, tableId: table.id });
      await prefer('character', character.id);
    }

    const isStaying = held && character && held.own.characterId === character.id;
    const kept = isStaying && { ...held.own, token: pendingMove(held, board, character) };
    draft.adopt('boards', { ...board, own: { ...kept, characterId, left: false } });
    await prefer('fight', board.id);
    const name = held && !held.own.left ? `Updated ${board.name}` : `Joined ${board.name}`;
    return { name, who: character && nameOf(character), fighterId: characterId };
  };
}

/** The board stays, so that an old link is still known to be old. */
export function leave(boardId: string): Gesture {
  return async (draft) => {
    const board = await draft.require('boards', boardId);
    draft.adopt('boards', { ...board, own: { ...board.own, token: undefined, left: true } });
    await putAtRest(draft, board);
    return { name: `Left ${board.name}` };
  };
}

export function forgetBoard(boardId: string): Gesture {
  return async (draft) => {
    const board = await draft.require('boards', boardId);
    draft.remove('boards', boardId);
    return { name: `Deleted ${board.name}` };
  };
}

function standingIn(board: Board, held: JoinedBoard | undefined): Standing {
  return standingOf(versionOf(board), held && versionOf(refereesBoard(held)));
}

/** A board carries no charts, so those that the phone already has stay. */
async function tableOf(reader: Reader, board: Board, character?: Character): Promise<Table> {
  const stored = await reader.get('tables', board.table.id);
  const former = stored ?? (character && (await reader.get('tables', character.tableId)));
  const table = { ...board.table, rev: 0, charts: former?.charts ?? {} };
  checkFamily(stored, table);
  return table;
}

/** A move lapses with its turn, or once the referee has moved the token. */
function pendingMove(held: JoinedBoard, board: Board, character: Character): Token | undefined {
  const tokenOn = (shown: Board): Token | undefined =>
    shown.map?.tokens[ownSeat(shown, character)?.id ?? ''];
  const isOpen = held.turn === board.turn && isSame(tokenOn(held), tokenOn(board));
  return isOpen ? held.own.token : undefined;
}

async function putAtRest(draft: Draft, { own }: JoinedBoard): Promise<void> {
  const situation = own.characterId && (await readSituation(draft, own.characterId));
  if (situation) await putFighters(draft, situation.scene, [atRest(situation.scene.actor)]);
}
