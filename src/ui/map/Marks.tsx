// What is drawn between the ground and the tokens.
import type { VNode } from 'preact';
import type { Battlefield } from '../../rules/cyberpunk/hex/battlefield';
import type { Grid, Hex } from '../../rules/cyberpunk/hex/grid';
import { pathOf, type Route } from '../../rules/cyberpunk/hex/reach';
import { sightline } from '../../rules/cyberpunk/hex/sightline';
import { centreOf, HEXAGON, stamped, through } from './layout';

interface ReachProps {
  grid: Grid;
  routes: Route[];
  /** The move would leave too little to attack. */
  isDear(route: Route): boolean;
}

export function Reach({ grid, routes, isDear }: ReachProps): VNode {
  const dear = new Set(routes.filter(isDear));
  const shape = (of: Route[]): string =>
    stamped(
      grid,
      of.map(({ hex }) => hex),
      HEXAGON,
    );
  return (
    <g class="map-reach">
      <path d={shape(routes.filter((route) => !dear.has(route)))} />
      <path class="map-dear" d={shape([...dear])} />
      {routes.map((route) => (
        <text key={route.hex} {...centreOf(grid, route.hex)}>
          {dear.has(route) ? `${route.mp}!` : route.mp}
        </text>
      ))}
    </g>
  );
}

export function Way({ grid, route }: { grid: Grid; route: Route }): VNode {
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
