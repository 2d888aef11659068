import { useRef, useState } from 'preact/hooks';
import { range } from '../../rules/core/numbers';
import type { Grid, Hex, Point } from '../../rules/map/grid';
import { hexUnder } from './layout';
import { apart, between, type Touches } from './useTouches';

/** A quick stroke is sampled this often, in pixels, so that it leaves no gaps. */
const STEP = 12;

/** Gathers the hexes under a drag, to be painted as one gesture when it ends. */
export function useStroke(
  grid: Grid,
  onStroke: ((hexes: Hex[]) => void) | undefined,
): { hexes: Hex[]; draw: Touches['draw'] } {
  const gathered = useRef(new Set<Hex>()).current;
  const [hexes, show] = useState<Hex[]>([]);

  const over = (from: Point, to: Point): void => {
    const steps = Math.max(1, Math.ceil(apart(from, to) / STEP));
    for (const step of range(0, steps)) {
      const hex = hexUnder(grid, between(from, to, step / steps));
      if (hex !== undefined) gathered.add(hex);
    }
    show([...gathered]);
  };
  const cancel = (): void => {
    gathered.clear();
    show([]);
  };
  const finish = (): void => {
    onStroke?.([...gathered]);
    cancel();
  };
  return { hexes, draw: onStroke && { over, finish, cancel } };
}
