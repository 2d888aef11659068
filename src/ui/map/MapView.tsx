import type { ComponentChildren, VNode } from 'preact';
import { turnOf } from '../../rules/cyberpunk/order/hex/allowance';
import { isHexScene } from '../../rules/cyberpunk/order/hex/targeting';
import type { Battlefield } from '../../rules/map/battlefield';
import type { Hex } from '../../rules/map/grid';
import { BlastView } from './BlastView';
import { HexSheet } from './HexSheet';
import type { Mover } from './mover';
import type { Piece } from './piece';
import { Readout } from './Readout';
import { TurnView } from './TurnView';
import { useStateDuring } from './useStateDuring';
import { hexReadings } from './words';

export type { Mover };

export interface MapViewProps {
  map: Battlefield;
  pieces: Piece[];
  /** Without one, the map is only looked at. */
  mover?: Mover | undefined;
  /** More buttons for the map's top corner. */
  tools?: ComponentChildren;
}

export function MapView({ mover, ...board }: MapViewProps): VNode {
  const { map, pieces } = board;
  const scene = mover && { ...mover.scene, map };
  const moment = [
    scene?.actor.id,
    scene && turnOf(scene.actor).phase,
    map.width,
    map.height,
  ].join();
  const [cursor, setCursor] = useStateDuring<Hex>(moment);
  const [isBlasting, setBlasting] = useStateDuring<boolean>(moment);

  if (!mover || !scene || !isHexScene(scene)) {
    const hint = [{ title: map.name, facts: 'Tap a hex or a token.' }];
    return (
      <>
        <HexSheet {...board} cursor={cursor} onCursor={setCursor} onPick={setCursor} />
        <div class="map-controls settings">
          <Readout readings={cursor === undefined ? hint : hexReadings(map, pieces, cursor)} />
        </div>
      </>
    );
  }
  const View = isBlasting ? BlastView : TurnView;
  return (
    <View
      board={{ ...board, selected: scene.actor.id, cursor, onCursor: setCursor }}
      scene={scene}
      mover={mover}
      clearCursor={() => setCursor(undefined)}
      toggleBlast={() => setBlasting(!isBlasting)}
    />
  );
}
