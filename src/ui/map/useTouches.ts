import { useRef } from 'preact/hooks';
import type { Point } from '../../rules/map/grid';
import { onMap, panned, zoomed } from './camera';
import type { CameraRig } from './useCamera';

/** Points are on the map. */
export interface Touches {
  tap(at: Point): void;
  /** Given this, one finger draws, and only two pan. */
  draw?: { over(from: Point, to: Point): void; finish(): void; cancel(): void } | undefined;
}

export interface TouchHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerCancel(event: PointerEvent): void;
  onClick(event: MouseEvent): void;
  onTouchMove(event: TouchEvent): void;
  onWheel(event: WheelEvent): void;
}

/** A finger that strays less than this is tapping. */
const SLOP = 8;
const WHEEL_PER_DOUBLING = 400;

export function useTouches(rig: CameraRig, { tap, draw }: Touches): TouchHandlers {
  const fingers = useRef(new Map<number, Point>()).current;
  const gesture = useRef<'tap' | 'drag' | 'pinch'>('tap');

  const inFrame = (event: MouseEvent): Point => {
    const corner = rig.frame.current?.getBoundingClientRect();
    return { x: event.clientX - (corner?.x ?? 0), y: event.clientY - (corner?.y ?? 0) };
  };

  const pinch = (from: Point, to: Point, other: Point): void => {
    const factor = apart(to, other) / Math.max(1, apart(from, other));
    const [before, after] = [between(from, other), between(to, other)];
    rig.move((camera, bounds) => panned(zoomed(camera, factor, before, bounds), before, after));
  };

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      rig.frame.current?.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, inFrame(event));
      gesture.current = fingers.size === 1 ? 'tap' : 'pinch';
      draw?.cancel();
    },

    onPointerMove(event) {
      const from = fingers.get(event.pointerId);
      const to = inFrame(event);
      if (!from || (gesture.current === 'tap' && apart(from, to) < SLOP)) return;
      if (gesture.current === 'tap') gesture.current = 'drag';
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
      fingers.set(event.pointerId, to);

      if (other) pinch(from, to, other);
      else if (draw && gesture.current === 'drag') {
        draw.over(onMap(rig.current(), from), onMap(rig.current(), to));
      } else rig.move((camera) => panned(camera, from, to));
    },

    onPointerUp(event) {
      if (fingers.delete(event.pointerId) && gesture.current === 'drag') draw?.finish();
    },

    // Acting on the lift would let the click that follows land on a button that has just appeared.
    onClick(event) {
      if (gesture.current === 'tap') tap(onMap(rig.current(), inFrame(event)));
    },

    onPointerCancel(event) {
      fingers.delete(event.pointerId);
      draw?.cancel();
    },

    // Left alone, Chrome takes a quick drag for a fling, and swallows the next tap to stop it.
    onTouchMove: (event) => event.preventDefault(),

    onWheel(event) {
      event.preventDefault();
      const factor = 2 ** (-event.deltaY / WHEEL_PER_DOUBLING);
      rig.move((camera, bounds) => zoomed(camera, factor, inFrame(event), bounds));
    },
  };
}

export function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
