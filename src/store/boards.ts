// What a joined board means for a player's own scene. Joining one is in `links/join.ts`.
import { ownSeat } from '../encounter/board';
import type { JoinedBoard } from '../exchange/link-records';
import { type Battlefield, keepTokens, withToken } from '../rules/cyberpunk/hex/battlefield';
import type { Fight } from '../rules/scene';
import type { Draft } from './draft';
import { preference } from './preferences';
import type { Reader } from './reader';

/** The board on the Fight screen, while this character is playing in it. */
export async function boardOf(
  reader: Reader,
  characterId: string,
): Promise<JoinedBoard | undefined> {
  const id = await preference('fight');
  const board = id ? await reader.get('boards', id) : undefined;
  const isPlaying = board?.own.characterId === characterId && !board.own.left;
  return isPlaying && board.stage !== 'ended' ? board : undefined;
}

/** What a joined board adds to a player's own scene. */
export async function fromJoinedBoard(
  reader: Reader,
  characterId: string,
): Promise<Pick<Fight, 'strangers' | 'map'>> {
  const board = await boardOf(reader, characterId);
  const character = board && (await reader.get('characters', characterId));
  if (!board || !character) return {};

  const seat = ownSeat(board, character);
  const players = board.players.filter((other) => other !== seat);
  const others = [...board.npcs, ...players.map((player) => ({ ...player, isPlayer: true }))];
  const strangers = others.filter(({ down }) => down !== 'dead');
  if (!board.map) return { strangers };

  // The seat may still be a stand-in's, so its token is put under the character's own id.
  const token = board.own.token ?? (seat && board.map.tokens[seat.id]);
  const map = keepTokens(
    board.map,
    others.map(({ id }) => id),
  );
  return { strangers, map: token ? withToken(map, characterId, token) : map };
}

/** Keeps a joined player's move until the referee has heard of it. */
export async function keepMove(draft: Draft, characterId: string, map: Battlefield): Promise<void> {
  const board = await boardOf(draft, characterId);
  const token = map.tokens[characterId];
  if (board) draft.adopt('boards', { ...board, own: { ...board.own, token } });
}
