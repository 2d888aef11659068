import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Battlefield } from '../../rules/map/battlefield';
import { columnOf, type Hex, hexAt, type Point, rowOf } from '../../rules/map/grid';
import { tokenOf } from '../../rules/map/tokens';
import { wide } from '../app/wide';
import { Button, SignButton } from '../parts/Button';
import { fitted, middleOf, revealing, zoomed } from './camera';
import { Finder } from './Finder';
import { Ground } from './Ground';
import { centreOf, HEXAGON, hexUnder, pixelSize, stamped } from './layout';
import { type Piece, placed } from './piece';
import { Tokens } from './Tokens';
import { useCamera } from './useCamera';
import { useStroke } from './useStroke';
import { useTouches } from './useTouches';
import './map.css';

export interface HexSheetProps {
  map: Battlefield;
  pieces: Piece[];
  /** The token that is ringed and kept in view. */
  selected?: string | undefined;
  cursor: Hex | undefined;
  /** An arrow key, or Find. */
  onCursor(hex: Hex): void;
  /** A tap, Enter or Space. */
  onPick(hex: Hex): void;
  /** Given this, a drag paints and does not pan. */
  onStroke?: ((hexes: Hex[]) => void) | undefined;
  /** More buttons for the top corner. */
  tools?: ComponentChildren;
  /** Drawn between the ground and the tokens. */
  children?: ComponentChildren;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** Pixels of the map that are kept in view around each. */
const ROOM = { fitted: 48, cursor: 28 };
/** The least zoom that a map opens at, and the room around the selected token. */
const VIEWS = { narrow: { least: 1, room: 170 }, wide: { least: 0, room: 40 } };
const ZOOM_STEP = 1.5;
const ZOOM_KEYS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

export function HexSheet(props: HexSheetProps): VNode {
  const { map, pieces, selected, cursor, onCursor, onPick, onStroke } = props;
  const [isFinding, setFinding] = useState(false);
  const home = tokenOf(map, selected ?? '')?.hex;
  const size = pixelSize(map);
  const spots = (): Point[] => placed(map, pieces).map(({ hex }) => centreOf(map, hex));
  // A finger needs hexes at their full size, so a phone opens on whoever acts instead.
  const { least, room } = wide.value ? VIEWS.wide : VIEWS.narrow;
  const rig = useCamera(size, {
    key: [map.name, map.width, map.height].join(),
    view(bounds) {
      const camera = fitted(spots(), ROOM.fitted, bounds, least);
      const spot = home === undefined ? spots()[0] : centreOf(map, home);
      return spot ? revealing(camera, spot, room, bounds) : camera;
    },
  });
  const stroke = useStroke(map, onStroke);
  const ground = useMemo(() => <Ground map={map} />, [map.ground, map.levels, map.width]);
  const touches = useTouches(rig, {
    draw: stroke.draw,
    tap(at) {
      const hex = hexUnder(map, at);
      if (hex !== undefined) onPick(hex);
    },
  });

  const reveal = (hex: Hex | undefined, around: number): void => {
    if (hex === undefined) return;
    rig.move((camera, bounds) => revealing(camera, centreOf(map, hex), around, bounds));
  };
  useLayoutEffect(() => reveal(home ?? placed(map, pieces)[0]?.hex, room), []);
  useLayoutEffect(() => reveal(home, room), [home]);
  useLayoutEffect(() => {
    reveal(cursor, ROOM.cursor);
    // The buttons under the map come and go with the cursor, and would take the focus with them.
    if (document.activeElement === document.body) rig.frame.current?.focus({ preventScroll: true });
  }, [cursor]);

  const zoomBy = (factor: number): void =>
    rig.move((camera, bounds) => zoomed(camera, factor, middleOf(bounds), bounds));

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const at = cursor ?? home ?? 0;
    const arrow = ARROWS[event.key];
    const zoom = ZOOM_KEYS[event.key];
    if (arrow) onCursor(hexAt(map, columnOf(map, at) + arrow.x, rowOf(map, at) + arrow.y) ?? at);
    else if (zoom) zoomBy(zoom);
    else if (event.key === 'Enter' || event.key === ' ') onPick(at);
    else return;
    event.preventDefault();
  };

  return (
    <div class="map-board">
      <div
        ref={rig.frame}
        class="map-frame"
        role="application"
        aria-label="Map"
        aria-description="Arrow keys go from hex to hex, Enter acts there, plus and minus zoom."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus and its keys
        tabIndex={0}
        onKeyDown={onKeyDown}
        {...touches}
      >
        <div ref={rig.sheet} class="map-sheet">
          <svg viewBox={`0 0 ${size.x} ${size.y}`} aria-hidden="true">
            {ground}
          </svg>
          <svg viewBox={`0 0 ${size.x} ${size.y}`} aria-hidden="true">
            {props.children}
            <path class="map-stroke" d={stamped(map, stroke.hexes, HEXAGON)} />
            {cursor !== undefined && (
              <path class="map-cursor" d={stamped(map, [cursor], HEXAGON)} />
            )}
            <Tokens map={map} pieces={pieces} selected={selected} />
          </svg>
        </div>
      </div>
      <div class="map-tools">
        {props.tools}
        <Button expanded={isFinding} onClick={() => setFinding(!isFinding)}>
          Find
        </Button>
        <Button
          shortcut="F"
          onClick={() => rig.move((_, bounds) => fitted(spots(), ROOM.fitted, bounds))}
        >
          Fit
        </Button>
        <SignButton sign="−" name="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <SignButton sign="+" name="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
      </div>
      {isFinding && (
        <Finder map={map} pieces={pieces} hex={cursor ?? home ?? 0} onFind={onCursor} />
      )}
    </div>
  );
}
