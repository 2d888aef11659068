import { living } from '../common/able';
import type { Fighter } from '../contracts/fighter';
import type { Fight } from '../contracts/scene';
import { type Battlefield, type Token, withToken } from './battlefield';
import { allHexes, facingTowards, type Hex, hexesBetween } from './grid';
import { hexName } from './hex-name';
import { CLEAR, isWall, terrainAt } from './terrain';

const MAX_IN_HEX = 3;

/** An id comes from outside, and may be the name of something that every object has. */
export function tokenOf(map: Battlefield | undefined, id: string): Token | undefined {
  return map && Object.hasOwn(map.tokens, id) ? map.tokens[id] : undefined;
}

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

/**
 * Gives a clear hex of their own to everyone who is not yet on the map, while there are any:
 * players from the middle of the bottom edge, and NPCs from the middle of the top.
 */
export function deploy(map: Battlefield, fighters: Pick<Fighter, 'id' | 'kind'>[]): Battlefield {
  const top = Math.floor(map.width / 2);
  const bottom = top + map.width * (map.height - 1);
  const taken = new Set(Object.values(map.tokens).map(({ hex }) => hex));
  const nearest = (edge: Hex): Hex[] =>
    allHexes(map)
      .filter((hex) => terrainAt(map, hex) === CLEAR)
      .sort((a, b) => hexesBetween(map, edge, a) - hexesBetween(map, edge, b));
  const npcs = { hexes: nearest(top), facing: facingTowards(map, top, bottom) };
  const players = { hexes: nearest(bottom), facing: facingTowards(map, bottom, top) };

  let deployed = map;
  for (const { id, kind } of fighters) {
    const { hexes, facing } = kind === 'npc' ? npcs : players;
    const hex = hexes.find((free) => !taken.has(free));
    if (hex === undefined || tokenOf(map, id)) continue;
    taken.add(hex);
    deployed = withToken(deployed, id, { hex, facing });
  }
  return deployed;
}
