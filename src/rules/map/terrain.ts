import { range } from '../core/numbers';
import { type Battlefield, MAX_SIDE, TOO_LARGE } from './battlefield';
import { allHexes, columnOf, type Grid, type Hex, hexAt, rowOf } from './grid';

export interface Terrain {
  /** Its character in a map's `ground`. */
  mark: string;
  kind: 'clear' | 'rough' | 'wall' | 'stairs' | 'cover';
  name: string;
  coverSp: number;
}

export const MAX_LEVEL = 9;

export const CLEAR: Terrain = { mark: '.', kind: 'clear', name: 'Clear', coverSp: 0 };
export const ROUGH: Terrain = { mark: '~', kind: 'rough', name: 'Rough', coverSp: 0 };
export const WALL: Terrain = { mark: '#', kind: 'wall', name: 'Wall', coverSp: 0 };
export const STAIRS: Terrain = { mark: '=', kind: 'stairs', name: 'Stairs', coverSp: 0 };
export const COVERS = range(1, 8).map(
  (grade): Terrain => ({
    mark: `${grade}`,
    kind: 'cover',
    name: `Cover SP ${grade * 5}`,
    coverSp: grade * 5,
  }),
);

const BY_MARK = new Map([CLEAR, ROUGH, WALL, STAIRS, ...COVERS].map((kind) => [kind.mark, kind]));

export function terrainAt(map: Battlefield, hex: Hex): Terrain {
  return BY_MARK.get(map.ground.charAt(hex)) ?? CLEAR;
}

export function levelAt(map: Battlefield, hex: Hex): number {
  return Number(map.levels.charAt(hex));
}

export function isWall(map: Battlefield, hex: Hex): boolean {
  return terrainAt(map, hex) === WALL;
}

export type Brush = { terrain: Terrain } | { level: number };

/** No wall is built on a token. */
export function painted(map: Battlefield, hexes: Hex[], brush: Brush): Battlefield {
  const stroke = new Set(hexes);
  if ('level' in brush) {
    const levels = allHexes(map).map((hex) => (stroke.has(hex) ? brush.level : levelAt(map, hex)));
    return { ...map, levels: levelDigits(levels) };
  }
  if (brush.terrain === WALL) {
    for (const { hex } of Object.values(map.tokens)) stroke.delete(hex);
  }
  const marks = [...map.ground].map((mark, hex) => (stroke.has(hex) ? brush.terrain.mark : mark));
  return { ...map, ground: marks.join('') };
}

export function sizeRefusal({ width, height }: Grid): string | undefined {
  if (width > MAX_SIDE || height > MAX_SIDE) return TOO_LARGE;
  const isSound = [width, height].every((side) => Number.isInteger(side) && side >= 1);
  return isSound ? undefined : 'Width and height are whole numbers of hexes, from 1.';
}

export function blankMap(name: string, { width, height }: Grid): Battlefield {
  return { name, width, height, ground: CLEAR.mark.repeat(width * height), levels: '', tokens: {} };
}

export function isBlank({ ground, levels }: Battlefield): boolean {
  return levels === '' && [...ground].every((mark) => mark === CLEAR.mark);
}

/** The top left corner stays. Tokens on ground that is cut away leave the map. */
export function resized(map: Battlefield, size: Grid): Battlefield {
  const sources = allHexes(size).map((hex) => hexAt(map, columnOf(size, hex), rowOf(size, hex)));
  const terrain = sources.map((old) => (old === undefined ? CLEAR : terrainAt(map, old)));
  const tokens = Object.entries(map.tokens)
    .map(([id, token]) => [id, { ...token, hex: sources.indexOf(token.hex) }] as const)
    .filter(([, { hex }]) => hex >= 0);
  return {
    ...blankMap(map.name, size),
    ground: terrain.map(({ mark }) => mark).join(''),
    levels: levelDigits(sources.map((old) => (old === undefined ? 0 : levelAt(map, old)))),
    tokens: Object.fromEntries(tokens),
  };
}

function levelDigits(levels: number[]): string {
  return levels.slice(0, levels.findLastIndex((level) => level > 0) + 1).join('');
}
