// Which part of a map is in view.
import { clamp } from '../../rules/core/numbers';
import type { Point } from '../../rules/map/grid';

/** `x` and `y` are where the map's top left corner is in the frame. */
export interface Camera extends Point {
  zoom: number;
}

export interface Bounds {
  frame: Point;
  map: Point;
}

const MAX_ZOOM = 2;
/** How far a map may be pulled from the frame's edge. The buttons along the top take as much. */
const MARGIN = 56;

function fittingZoom({ frame, map }: Bounds): number {
  return Math.min(1, frame.x / map.x, (frame.y - MARGIN) / map.y);
}

/** The map cannot be lost off the side. One that fits is centred, clear of the buttons. */
export function confined({ x, y, zoom }: Camera, { frame, map }: Bounds): Camera {
  const within = (at: number, spare: number, reserved: number): number =>
    spare >= reserved - 1 ? (spare + reserved) / 2 : clamp(at, spare - MARGIN, MARGIN);
  return {
    x: within(x, frame.x - map.x * zoom, 0),
    y: within(y, frame.y - map.y * zoom, MARGIN),
    zoom,
  };
}

export function panned(camera: Camera, from: Point, to: Point): Camera {
  return { ...camera, x: camera.x + to.x - from.x, y: camera.y + to.y - from.y };
}

export function onMap({ x, y, zoom }: Camera, inFrame: Point): Point {
  return { x: (inFrame.x - x) / zoom, y: (inFrame.y - y) / zoom };
}

function showing(spot: Point, inFrame: Point, zoom: number): Camera {
  return { x: inFrame.x - spot.x * zoom, y: inFrame.y - spot.y * zoom, zoom };
}

/** What is under `pivot` stays under it. */
export function zoomed(camera: Camera, factor: number, pivot: Point, bounds: Bounds): Camera {
  const zoom = clamp(camera.zoom * factor, fittingZoom(bounds), MAX_ZOOM);
  return showing(onMap(camera, pivot), pivot, zoom);
}

export function middleOf({ frame }: Bounds): Point {
  return { x: frame.x / 2, y: frame.y / 2 };
}

/** Pans just far enough to show `room` pixels of the map on every side of a spot. */
export function revealing(camera: Camera, spot: Point, room: number, { frame }: Bounds): Camera {
  const { zoom } = camera;
  const within = (at: number, from: number, to: number): number => {
    const inset = Math.min(room * zoom, (to - from) / 2);
    return clamp(at, from + inset, to - inset);
  };
  const x = within(camera.x + spot.x * zoom, 0, frame.x);
  const y = within(camera.y + spot.y * zoom, MARGIN, frame.y);
  return showing(spot, { x, y }, zoom);
}

/** Centres these spots, with `room` around each, as large as fits between `least` and the usual size. */
export function fitted(spots: Point[], room: number, bounds: Bounds, least = 0): Camera {
  const { frame, map } = bounds;
  const shown = spots.length > 0 ? spots : [{ x: 0, y: 0 }, map];
  const spanOf = (axis: keyof Point): { middle: number; length: number } => {
    const all = shown.map((spot) => spot[axis]);
    const [from, to] = [Math.min(...all), Math.max(...all)];
    return { middle: (from + to) / 2, length: to - from + 2 * room };
  };
  const [across, down] = [spanOf('x'), spanOf('y')];
  const fits = Math.min(frame.x / across.length, (frame.y - MARGIN) / down.length);
  const zoom = clamp(fits, Math.max(least, fittingZoom(bounds)), 1);
  const centre = { x: frame.x / 2, y: (frame.y + MARGIN) / 2 };
  return showing({ x: across.middle, y: down.middle }, centre, zoom);
}
