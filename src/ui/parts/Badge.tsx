import type { VNode } from 'preact';
import { initials } from './initials';

interface Props {
  name: string;
  side: 'player' | 'npc';
  isDown?: boolean | undefined;
  /** An image's address. It takes the place of the initials. */
  portrait?: string | undefined;
  /** Names that it must be told apart from, as on the map. */
  among?: string[] | undefined;
}

/** Goes beside a name, so screen readers skip it. Its font size sets its size. */
export function Badge({ name, side, isDown, portrait, among = [] }: Props): VNode {
  return (
    <span
      class={`badge ${side} ${isDown ? 'down' : ''}`}
      data-initials={initials(name, among)}
      aria-hidden="true"
    >
      {portrait && <img src={portrait} alt="" />}
    </span>
  );
}
