import type { VNode } from 'preact';
import { range } from '../../rules/core/numbers';
import type { Battlefield } from '../../rules/map/battlefield';
import { allHexes, DIRECTIONS, type Hex, neighbour } from '../../rules/map/grid';
import { levelAt, type Terrain, terrainAt } from '../../rules/map/terrain';
import { Labels } from './Labels';
import { HEXAGON, stamped } from './layout';

const KINDS: Terrain['kind'][] = ['clear', 'rough', 'stairs', 'cover', 'wall'];

/** So that no terrain is told by its colour alone. */
const TEXTURES = {
  rough: 'm-12 13l4-4 4 4 4-4 4 4 4-4 4 4',
  stairs: 'm-12 19h8v-4h8v-4h8v-4',
};

/** A few paths for each row: far fewer nodes than one for each hex, and rows out of view are skipped. */
export function Ground({ map }: { map: Battlefield }): VNode {
  const rows = range(0, map.height - 1).map((row) =>
    range(row * map.width, (row + 1) * map.width - 1),
  );
  const covers = allHexes(map)
    .filter((hex) => terrainAt(map, hex).kind === 'cover')
    .map((hex) => ({ hex, text: `SP${terrainAt(map, hex).coverSp}` }));
  const ledges = allHexes(map)
    .filter((hex) => isLedge(map, hex))
    .map((hex) => ({ hex, text: `▲${levelAt(map, hex)}` }));
  return (
    <g class="map-ground">
      {rows.map((hexes) => (
        <Row key={hexes[0]} map={map} hexes={hexes} />
      ))}
      <Labels grid={map} labels={covers} pitch={6.5} drop={13} />
      <Labels grid={map} labels={ledges} pitch={8} drop={-14} />
    </g>
  );
}

function Row({ map, hexes }: { map: Battlefield; hexes: Hex[] }): VNode {
  const of = (kind: string): Hex[] => hexes.filter((hex) => terrainAt(map, hex).kind === kind);
  const highest = Math.max(...hexes.map((hex) => levelAt(map, hex)));
  const atLeast = (level: number): Hex[] => hexes.filter((hex) => levelAt(map, hex) >= level);
  const textures = Object.entries(TEXTURES).map(([kind, shape]) => stamped(map, of(kind), shape));
  return (
    <>
      {KINDS.map((kind) => (
        <path key={kind} class={`map-hex map-${kind}`} d={stamped(map, of(kind), HEXAGON)} />
      ))}
      {range(1, highest).map((level) => (
        <path key={level} class="map-raised" d={stamped(map, atLeast(level), HEXAGON)} />
      ))}
      <path class="map-texture" d={textures.join('')} />
    </>
  );
}

/** A level is written only along its edge, where it drops to a lower one. */
function isLedge(map: Battlefield, hex: Hex): boolean {
  const level = levelAt(map, hex);
  const dropsTowards = (_: unknown, facing: number): boolean =>
    levelAt(map, neighbour(map, hex, facing) ?? hex) < level;
  return level > 0 && DIRECTIONS.some(dropsTowards);
}
