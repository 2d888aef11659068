// Which part of a map is in view.
import { clamp } from '../../rules/core/numbers';
import type { Point } from '../../rules/cyberpunk/hex/grid';

/** `x` and `y` are where the map's top left corner is in the frame. */
export interface Camera extends Point {
  zoom: number;
}

export interface Bounds {
  frame: Point;
  map: Point;
}

const MAX_ZOOM = 2;
/** How far in from the frame's edge a point is kept, and how far a map may be pulled from it. */
const MARGIN = 56;

export function fittingZoom({ frame, map }: Bounds): number {
  return Math.min(1, frame.x / map.x, frame.y / map.y);
}

/** The map cannot be lost off the side. One that is smaller than the frame is centred. */
export function confined({ x, y, zoom }: Camera, { frame, map }: Bounds): Camera {
  const within = (at: number, spare: number): number =>
    spare >= 0 ? spare / 2 : clamp(at, spare - MARGIN, MARGIN);
  return { x: within(x, frame.x - map.x * zoom), y: within(y, frame.y - map.y * zoom), zoom };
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

/** Centres a spot of the map, unless it is in view already. */
export function revealing(camera: Camera, spot: Point, bounds: Bounds): Camera {
  const { frame } = bounds;
  const x = camera.x + spot.x * camera.zoom;
  const y = camera.y + spot.y * camera.zoom;
  const inset = (MARGIN / 2) * camera.zoom;
  const isInView = x >= inset && x <= frame.x - inset && y >= inset && y <= frame.y - inset;
  return isInView ? camera : showing(spot, middleOf(bounds), camera.zoom);
}
