import type { Battlefield, Token } from './battlefield';
import { allHexes, facingTowards, type Hex, hexesBetween } from './grid';
import { withToken } from './placing';
import { CLEAR, terrainAt } from './terrain';

/** All that a map knows of a fighter. */
export interface Combatant {
  id: string;
  name: string;
  kind: 'player' | 'guest' | 'npc';
}

/** An id comes from outside, and may be the name of something that every object has. */
export function tokenOf(map: Battlefield | undefined, id: string): Token | undefined {
  return map && Object.hasOwn(map.tokens, id) ? map.tokens[id] : undefined;
}

/**
 * Gives a clear hex of their own to everyone who is not yet on the map, while there are any:
 * players from the middle of the bottom edge, and NPCs from the middle of the top.
 */
export function deploy(map: Battlefield, fighters: Omit<Combatant, 'name'>[]): Battlefield {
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
