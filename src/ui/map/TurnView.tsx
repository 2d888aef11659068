import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { mpToSpare, routesOf } from '../../rules/cyberpunk/order/hex/movement';
import type { CyberpunkScene } from '../../rules/cyberpunk/scene';
import type { Battlefield } from '../../rules/map/battlefield';
import { type Hex, hexName } from '../../rules/map/grid';
import type { HexRoute } from '../../rules/map/reach';
import { sightline } from '../../rules/map/sightline';
import { AttackBar } from './AttackBar';
import { HexSheet } from './HexSheet';
import { LineOfSight, Reach, Way } from './Marks';
import type { ViewProps } from './mover';
import { placed } from './piece';
import { Readout } from './Readout';
import { type Survey, surveyReadings } from './survey';
import { TurnBar } from './TurnBar';

/** One fighter's turn: where they can go, and whom they can shoot. */
export function TurnView({ board, scene, mover, clearCursor, toggleBlast }: ViewProps): VNode {
  const { map, cursor } = board;
  const tokens = placed(map, board.pieces);
  const self = tokens.find(({ id }) => id === scene.actor.id);
  const others = tokens.filter((piece) => piece !== self);
  const here = others.filter(({ hex }) => hex === cursor);
  const { routes, shading } = useReach(scene, map);
  const route = cursor === undefined ? undefined : routes.get(cursor);
  const foes = others.filter(({ side, status }) => side !== self?.side && status.state !== 'dead');
  const seen = route ? foes.filter(({ hex }) => !sightline(map, route.hex, hex).isBlocked) : [];
  const alive = here.filter(({ status }) => status.state !== 'dead');
  const target = alive.find((piece) => foes.includes(piece)) ?? alive[0];

  const survey: Survey = {
    map,
    self,
    cursor,
    here,
    route,
    seen,
    moveTo(hex) {
      mover.act('move', { to: hexName(map, hex) });
      clearCursor();
    },
  };
  // The first tap on a hex shows what it holds or costs, and the second acts on it.
  const pick = (hex: Hex): void => {
    if (hex !== cursor) board.onCursor(hex);
    else if (here[0]) mover.select?.(here[0].id);
    else if (route) survey.moveTo(hex);
  };

  return (
    <>
      <HexSheet {...board} onPick={pick}>
        {shading}
        {route && <Way grid={map} route={route} />}
        {route &&
          seen.map(({ id, hex }) => (
            <LineOfSight key={id} map={map} from={route.hex} to={hex} faint />
          ))}
        {self && here[0] && <LineOfSight map={map} from={self.hex} to={here[0].hex} />}
      </HexSheet>
      <div class="map-controls settings">
        <Readout readings={surveyReadings(scene, mover, survey)} />
        {target && <AttackBar scene={scene} mover={mover} target={target} />}
        <TurnBar scene={scene} mover={mover} onBlast={toggleBlast} />
      </div>
    </>
  );
}

/** Worked out when the fight changes, and not each time the cursor moves. */
function useReach(
  scene: CyberpunkScene,
  map: Battlefield,
): { routes: Map<Hex, HexRoute>; shading: VNode } {
  return useMemo(() => {
    const routes = routesOf(scene);
    const shading = <Reach grid={map} routes={[...routes.values()]} spare={mpToSpare(scene)} />;
    return { routes, shading };
  }, [scene.actor, scene.fighters, scene.table, map]);
}
