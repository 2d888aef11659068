import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../rules/map/grid';
import { type Bounds, type Camera, confined, zoomed } from './camera';

export interface CameraRig {
  frame: RefObject<HTMLDivElement | null>;
  sheet: RefObject<HTMLDivElement | null>;
  current(): Camera;
  move(change: (camera: Camera, bounds: Bounds) => Camera): void;
}

/** One for the app, so that the view is the same on coming back from an attack. */
let camera: Camera = { x: 0, y: 0, zoom: 1 };
/** The map, and the width of frame, that it was last set up for. */
let setUpFor: string | undefined;

/** The first view of a map. */
interface Opening {
  /** Tells one map from another. */
  key: string;
  view(bounds: Bounds): Camera;
}

/** Moves the map by its style alone, so that a pan renders nothing. */
export function useCamera(mapSize: Point, opening: Opening): CameraRig {
  const latest = useRef(opening);
  latest.current = opening;
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);

  const move: CameraRig['move'] = (change) => {
    // Under another screen the frame has no size.
    if (!frame.current?.clientWidth || !sheet.current) return;
    const { clientWidth: x, clientHeight: y } = frame.current;
    const bounds = { frame: { x, y }, map: mapSize };
    camera = confined(change(camera, bounds), bounds);
    Object.assign(sheet.current.style, {
      width: `${mapSize.x * camera.zoom}px`,
      height: `${mapSize.y * camera.zoom}px`,
      transform: `translate(${camera.x}px, ${camera.y}px)`,
    });
  };

  useLayoutEffect(() => {
    let width: number | undefined;
    // The frame's height follows the words under it, and that must not shift the map under a finger.
    const refit = (): void => {
      if (frame.current?.clientWidth === width) return;
      width = frame.current?.clientWidth;
      move((same, bounds) => {
        const before = setUpFor;
        setUpFor = `${opening.key} ${width}`;
        return setUpFor === before ? zoomed(same, 1, same, bounds) : latest.current.view(bounds);
      });
    };
    refit();
    const observer = new ResizeObserver(refit);
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [mapSize.x, mapSize.y, opening.key]);
  return { frame, sheet, move, current: () => camera };
}
