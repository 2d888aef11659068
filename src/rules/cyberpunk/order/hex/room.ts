// Who has room to stand where.
import { living } from '../../../common/able';
import type { Fight } from '../../../contracts/scene';
import type { Battlefield } from '../../../map/battlefield';
import { type Hex, hexName } from '../../../map/grid';
import { isWall } from '../../../map/terrain';
import { tokenOf } from '../../../map/tokens';

const MAX_IN_HEX = 3;

/** Hexes with no room for this fighter. The dead take up none. */
export function fullHexes(fight: Fight, map: Battlefield, moverId: string): Set<Hex> {
  const others = [...living(fight), ...(fight.strangers ?? [])].filter(({ id }) => id !== moverId);
  const hexes = others.flatMap(({ id }) => tokenOf(map, id)?.hex ?? []);
  return new Set(hexes.filter((hex) => hexes.filter((same) => same === hex).length >= MAX_IN_HEX));
}

/** Why a fighter cannot stand in a hex, however they got there. */
export function noRoom(fight: Fight, map: Battlefield, id: string, hex: Hex): string | undefined {
  if (isWall(map, hex)) return `${hexName(map, hex)} is a wall.`;
  const isFull = fullHexes(fight, map, id).has(hex);
  return isFull ? `${hexName(map, hex)} is full: three to a hex at most.` : undefined;
}
