import type { VNode } from 'preact';
import type { Grid, Hex } from '../../rules/map/grid';
import { centreOf } from './layout';

interface LabelsProps {
  grid: Grid;
  labels: { hex: Hex; text: string }[];
  /** Pixels from one character to the next. */
  pitch: number;
  /** Pixels below the centre of the hex. */
  drop?: number;
}

/** Hundreds of labels as one element with a place for each character, which lays out far faster. */
export function Labels({ grid, labels, pitch, drop = 0 }: LabelsProps): VNode {
  const places = labels.flatMap(({ hex, text }) => {
    const { x, y } = centreOf(grid, hex);
    const first = x - (pitch * (text.length - 1)) / 2;
    return [...text].map((_, index) => ({ x: first + pitch * index, y: y + drop }));
  });
  return (
    <text x={places.map(({ x }) => x).join()} y={places.map(({ y }) => y).join()}>
      {labels.map(({ text }) => text).join('')}
    </text>
  );
}
