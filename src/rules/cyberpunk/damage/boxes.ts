// The boxes of a damage track, under either damage system.
import type { Action, Outcome } from '../../contracts/action';
import type { Box } from '../../core/shapes';

export function boxState(number: number, marked: number, pending: number): Box['state'] {
  if (number <= marked) return 'marked';
  return number <= marked + pending ? 'pending' : 'clear';
}

/** Tapping a box marks up to it; tapping the last marked one clears it. */
export function marking(marked: number, boxes: number, setTo: (marked: number) => Outcome): Action {
  return {
    id: 'mark',
    label: 'Mark',
    plan(form) {
      const box = form.number({ id: 'box', label: 'Box', min: 1, max: boxes, initial: 1 });
      const isLastMarked = box === Math.min(boxes, marked);
      return { resolve: () => setTo(isLastMarked ? box - 1 : box) };
    },
  };
}
