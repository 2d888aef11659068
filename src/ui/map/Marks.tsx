// What is drawn between the ground and the tokens.
import type { VNode } from 'preact';
import type { Battlefield } from '../../rules/map/battlefield';
import type { Grid, Hex } from '../../rules/map/grid';
import { type HexRoute, pathOf } from '../../rules/map/reach';
import { sightline } from '../../rules/map/sightline';
import { Labels } from './Labels';
import { HEXAGON, stamped, through } from './layout';

interface ReachProps {
  grid: Grid;
  routes: HexRoute[];
  /** A dearer move is marked, since it leaves too little to attack. */
  spare: number;
}

export function Reach({ grid, routes, spare }: ReachProps): VNode {
  const hexesOf = (some: HexRoute[]): Hex[] => some.map(({ hex }) => hex);
  const cheap = hexesOf(routes.filter(({ mp }) => mp <= spare));
  const dear = hexesOf(routes.filter(({ mp }) => mp > spare));
  const costs = routes.map(({ hex, mp }) => ({ hex, text: mp > spare ? `${mp}!` : `${mp}` }));
  return (
    <g class="map-reach">
      <path d={stamped(grid, cheap, HEXAGON)} />
      <path class="map-dear" d={stamped(grid, dear, HEXAGON)} />
      <Labels grid={grid} labels={costs} pitch={8} />
    </g>
  );
}

export function Way({ grid, route }: { grid: Grid; route: HexRoute }): VNode {
  return <path class="map-way" d={through(grid, pathOf(route))} />;
}

interface LineProps {
  map: Battlefield;
  from: Hex;
  to: Hex;
  faint?: boolean;
}

export function LineOfSight({ map, from, to, faint }: LineProps): VNode {
  const look = sightline(map, from, to).isBlocked ? 'map-blocked' : '';
  return <path class={`map-line ${faint ? 'map-faint' : look}`} d={through(map, [from, to])} />;
}

export function BlastArea({ grid, hexes }: { grid: Grid; hexes: Hex[] }): VNode {
  return <path class="map-blast" d={stamped(grid, hexes, HEXAGON)} />;
}
