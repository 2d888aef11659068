import type { VNode } from 'preact';

/** A longer track is drawn without its divisions. */
const MOST_BOXES = 12;

/** A wound track small enough to go beside a name. Its font size sets its size. */
export function MiniTrack({ marked, of }: { marked: number; of: number }): VNode {
  return (
    <span
      class="mini-track"
      role="img"
      aria-label={`${marked} of ${of} marked`}
      style={{ '--share': marked / Math.max(1, of), '--boxes': of > MOST_BOXES ? 1 : of }}
    />
  );
}
