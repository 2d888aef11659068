import type { VNode } from 'preact';
import { range } from '../../rules/core/numbers';
import { Bar } from './Bar';

const MOST_PIPS = 12;

/** What is left of Luck or a magazine. It goes beside the number, so screen readers skip it. */
export function Pips({
  left,
  of,
  look,
}: {
  left: number;
  of: number;
  look: 'luck' | 'rounds';
}): VNode {
  return (
    <span class={`pips ${look}`} aria-hidden="true">
      {of > MOST_PIPS ? (
        <Bar share={left / of} />
      ) : (
        range(1, of).map((pip) => <i key={pip} class={pip <= left ? 'full' : ''} />)
      )}
    </span>
  );
}
