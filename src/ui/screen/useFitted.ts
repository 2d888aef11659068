import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const STEP = 0.93;
const SMALLEST = 0.2;

/** Nobody scrolls a TV. This lowers the box's `--fit`, which scales its text, until all is in view. */
export function useFitted(): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    // An observer also reports once as it starts, before the paint.
    const observer = new ResizeObserver(() => fit(element));
    observer.observe(element);
    return () => observer.disconnect();
  });
  return box;
}

function fit(box: HTMLElement): void {
  for (let scale = 1; scale > SMALLEST; scale *= STEP) {
    box.style.setProperty('--fit', String(scale));
    if (box.scrollHeight <= box.clientHeight) return;
  }
}
