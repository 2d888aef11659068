const MARGIN = 4;

/** How many pixels of it lie under the dock or the tabs, or past them. */
export function depthCovered(element: Element): number {
  const dock = element.closest('.screen')?.querySelector('.dock');
  const cover = dock?.clientHeight ? dock : document.querySelector('.tabs');
  const edge = cover?.getBoundingClientRect().top ?? innerHeight;
  return element.getBoundingClientRect().bottom - edge;
}

/** Scrolls just far enough to uncover something, and never past its top. */
export function reveal(element: Element | null): void {
  if (!element) return;
  const { top } = element.getBoundingClientRect();
  const distance = Math.min(depthCovered(element) + MARGIN, top - MARGIN);
  if (distance > 0) scrollBy(0, distance);
}
