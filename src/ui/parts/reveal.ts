const MARGIN = 4;

/** How many pixels of it lie under the dock or the tabs, or past them. */
export function depthCovered(element: Element): number {
  const { bottom, left, right } = element.getBoundingClientRect();
  const covers = [
    element.closest('.screen')?.querySelector('.dock'),
    document.querySelector('.tabs'),
  ];
  // On a wide screen, either may be beside it or above it.
  const edges = covers
    .flatMap((cover) => cover?.getBoundingClientRect() ?? [])
    .filter((box) => box.top > 0 && box.height > 0 && box.left < right && box.right > left);
  return bottom - Math.min(innerHeight, ...edges.map(({ top }) => top));
}

/** Scrolls just far enough to uncover something, and never past its top. */
export function reveal(element: Element | null): void {
  if (!element) return;
  const scroller = element.closest('.scrolls');
  const header = element.closest('.screen')?.querySelector('header');
  const { top, bottom } = element.getBoundingClientRect();
  const frame = scroller?.getBoundingClientRect();
  const ceiling = frame?.top ?? Math.max(0, header?.getBoundingClientRect().bottom ?? 0);
  const depth = frame ? bottom - frame.bottom : depthCovered(element);
  const distance = Math.min(Math.max(0, depth + MARGIN), top - ceiling - MARGIN);
  (scroller ?? window).scrollBy(0, distance);
}
