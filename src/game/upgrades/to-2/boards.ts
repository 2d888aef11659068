// Boards and reports, from format 1 to 2. A player's place in the turn becomes their first deed.
import { stampOf } from '../../checksum';
import type { Fields } from '../upgrade';
import { woundsWithIds } from './ids';

/** The board that a player had. It had its encounter's id. */
export interface OldTurn {
  id: string;
  rev: number;
  turn: number;
}

export interface OldJoined extends OldTurn {
  own: { characterId?: string; left: boolean; token?: unknown };
}

/** It said which player came next, and never whose go it was. */
export function boardOf({ turn, own: _own, ...old }: Fields): Fields {
  const players = (old.players as Fields[]).map(({ place, heard, wounds, ...seat }) => ({
    ...seat,
    wounds: woundsWithIds(wounds as Fields),
    rank: place,
    place: {},
    ...(heard !== undefined && { heard: { rev: heard } }),
  }));
  return {
    ...old,
    fightId: old.id,
    turnId: turnIdOf(old.id, turn),
    clock: { turn },
    now: [],
    players,
    news: [],
    incoming: [],
    answers: [],
    removed: [],
  };
}

export function joinedOf(old: Fields & OldJoined): Fields {
  const { characterId, left } = old.own;
  const seat = characterId ? { role: 'player', characterId } : { role: 'watcher' };
  return { id: old.id, rev: old.rev, board: boardOf(old), ...seat, hasLeft: left };
}

/** The same each time that it is upgraded, so that the referee takes it once. */
export function deedIdOf(...from: unknown[]): string {
  return `-${stampOf(from).toString(36)}`;
}

/**
 * With nothing to replay and no place to start from, it gives a place only to one who has none
 * in that turn. Undefined where there is nothing to tell.
 */
export function doingOf(board: OldTurn, place: Fields, token: unknown): Fields | undefined {
  if (Object.keys(place).length === 0 && token === undefined) return undefined;
  return {
    fightId: board.id,
    turnId: turnIdOf(board.id, board.turn),
    boardRev: board.rev,
    actionId: 'report',
    said: 'Their turn so far',
    place,
    ...(token !== undefined && { token }),
    shots: [],
    seen: [],
    from: {},
  };
}

/** As an upgraded encounter has it, until its next turn. */
function turnIdOf(fightId: unknown, turn: unknown): string {
  return `${fightId}-${turn}`;
}
