import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board } from '../../game/sharing/board';
import type { Battlefield } from '../../rules/map/battlefield';
import { tokenOf } from '../../rules/map/tokens';
import { piecesOn } from '../links/BoardMap';
import { Ground } from '../map/Ground';
import { pixelSize, through } from '../map/layout';
import { Tokens } from '../map/Tokens';
import '../map/map.css';

/** The map, as large as fits, with the line of the last shot. */
export function WholeMap({ board, map }: { board: Board; map: Battlefield }): VNode {
  const { x, y } = pixelSize(map);
  const ground = useMemo(() => <Ground map={map} />, [map.ground, map.levels, map.width]);
  const shot = board.incoming.findLast(({ shot }) => shot) ?? board.news.at(-1);
  const [from, to] = [shot?.byId, shot?.targetId].map((id) => tokenOf(map, id ?? '')?.hex);
  return (
    <div class="screen-map map-board" style={{ '--shape': x / y }}>
      <div class="map-sheet">
        <svg viewBox={`0 0 ${x} ${y}`} role="img" aria-label="Map">
          {ground}
          {from !== undefined && to !== undefined && (
            <path class="map-line" d={through(map, [from, to])} />
          )}
          <Tokens map={map} pieces={piecesOn(board)} selected={board.now[0]} />
        </svg>
      </div>
    </div>
  );
}
