/**
 * The first tap of a double tap often puts a new button under the finger: the next die's pad, or
 * the next screen. The second tap was never meant for it.
 */
export function ignoreStrayDoubleTaps(): void {
  let lastTapped: Element | null = null;
  const check = (event: MouseEvent): void => {
    const tapped = event.target instanceof Element ? event.target.closest('button, a') : null;
    const hasGone = lastTapped !== null && !lastTapped.isConnected;
    if (event.detail > 1 && hasGone) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTapped = tapped;
    }
  };
  addEventListener('click', check, { capture: true });
}
