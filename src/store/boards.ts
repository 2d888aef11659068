import type { Fight } from '../rules/scene';
import type { Reader } from './reader';

/** What a joined board adds to a player's own scene. */
export async function fromJoinedBoard(
  _reader: Reader,
  _characterId: string,
): Promise<Pick<Fight, 'strangers' | 'map'>> {
  return {};
}
