import type { Battlefield } from './battlefield';
import { allHexes, columnOf, type Grid, type Hex, hexesBetween, hexName, rowOf } from './grid';
import { keepTokens, withToken } from './placing';
import { type Brush, isWall, painted, resized, WALL } from './terrain';
import { type Combatant, deploy, tokenOf } from './tokens';

export interface MapEdit {
  map: Battlefield;
  notes: string[];
}

/** Everyone is placed afresh, since where they stood on the `old` map means nothing on this one. */
export function layOut(
  chosen: Battlefield,
  old: Battlefield | undefined,
  fighters: Combatant[],
): MapEdit {
  const { map, notes } = placeRest(keepTokens(chosen, []), fighters);
  const wasInUse = fighters.some(({ id }) => tokenOf(old, id));
  const afresh = 'Every token was placed afresh: players at the bottom, NPCs at the top.';
  return { map, notes: wasInUse ? [afresh, ...notes] : notes };
}

export function placeRest(before: Battlefield, fighters: Combatant[]): MapEdit {
  const map = deploy(before, fighters);
  return { map, notes: leftOff(fighters.filter(({ id }) => !tokenOf(map, id))) };
}

/** A token on ground that is cut away moves to the nearest free hex. */
export function resize(before: Battlefield, size: Grid, fighters: Combatant[]): MapEdit {
  let map = resized(before, size);
  const moves: string[] = [];
  for (const { id, name } of fighters) {
    const token = tokenOf(before, id);
    if (!token || tokenOf(map, id)) continue;
    const column = Math.min(columnOf(before, token.hex), size.width - 1);
    const row = Math.min(rowOf(before, token.hex), size.height - 1);
    const hex = nearestFree(map, row * size.width + column);
    if (hex === undefined) continue;
    map = withToken(map, id, { ...token, hex });
    moves.push(`${name} to ${hexName(map, hex)}`);
  }
  const lost = fighters.filter(({ id }) => tokenOf(before, id) && !tokenOf(map, id));
  const moved = moves.length > 0 ? [`Moved onto the smaller map: ${moves.join(', ')}.`] : [];
  return { map, notes: [...moved, ...leftOff(lost)] };
}

export function paintAround(
  before: Battlefield,
  hexes: Hex[],
  brush: Brush,
  fighters: Combatant[],
): MapEdit {
  const isWalling = 'terrain' in brush && brush.terrain === WALL;
  const inTheWay = fighters.flatMap(({ id, name }) => {
    const hex = tokenOf(before, id)?.hex;
    if (!isWalling || hex === undefined || !hexes.includes(hex)) return [];
    return [`No wall at ${hexName(before, hex)}: ${name} is there.`];
  });
  return { map: painted(before, hexes, brush), notes: inTheWay };
}

function nearestFree(map: Battlefield, to: Hex): Hex | undefined {
  const taken = new Set(Object.values(map.tokens).map(({ hex }) => hex));
  const free = allHexes(map).filter((hex) => !isWall(map, hex) && !taken.has(hex));
  return free.sort((a, b) => hexesBetween(map, to, a) - hexesBetween(map, to, b))[0];
}

function leftOff(fighters: Combatant[]): string[] {
  if (fighters.length === 0) return [];
  return [`Off the map, for lack of room: ${fighters.map(({ name }) => name).join(', ')}.`];
}
