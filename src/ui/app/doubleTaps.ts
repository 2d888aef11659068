/** Nobody sees a new button and taps it on purpose within this many milliseconds. */
const REACTION_TIME = 250;

/**
 * The first tap of a double tap often puts a new button under the finger: the next die's pad, or
 * the next screen. The second tap was never meant for it.
 */
export function ignoreStrayDoubleTaps(): void {
  let lastTapped: Element | null = null;
  let lastTime = 0;
  const check = (event: MouseEvent): void => {
    const tapped = event.target instanceof Element ? event.target.closest('button, a') : null;
    const hasGone = lastTapped !== null && !lastTapped.isConnected;
    const isDouble = event.detail > 1 && event.timeStamp - lastTime < REACTION_TIME;
    if (isDouble && hasGone) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTapped = tapped;
      lastTime = event.timeStamp;
    }
  };
  addEventListener('click', check, { capture: true });
}
