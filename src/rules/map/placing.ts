// Who stands on a map. Play needs this much, and no more of the map.
import type { Battlefield, Token } from './battlefield';

/** The map with only these fighters' tokens on it. */
export function keepTokens(map: Battlefield, ids: string[]): Battlefield {
  const kept = Object.entries(map.tokens).filter(([id]) => ids.includes(id));
  return { ...map, tokens: Object.fromEntries(kept) };
}

/** A token that would stand off the map is left where it was. */
export function withToken(map: Battlefield, id: string, token: Token): Battlefield {
  if (token.hex >= map.ground.length) return map;
  return { ...map, tokens: { ...map.tokens, [id]: token } };
}
