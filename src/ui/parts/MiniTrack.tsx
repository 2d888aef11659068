import type { VNode } from 'preact';
import { range } from '../../rules/core/numbers';
import { Bar } from './Bar';

const MOST_PIPS = 12;

/** A wound track small enough to go beside a name. Its font size sets its size. */
export function MiniTrack({ marked, of }: { marked: number; of: number }): VNode {
  return (
    <span class="mini-track" role="img" aria-label={`${marked} of ${of} marked`}>
      {of > MOST_PIPS ? (
        <Bar share={marked / of} />
      ) : (
        range(1, of).map((box) => <i key={box} class={box <= marked ? 'marked' : ''} />)
      )}
    </span>
  );
}
