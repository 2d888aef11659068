const WITHIN_MS = 300;
const WITHIN_PX = 24;

interface Tap {
  time: number;
  x: number;
  y: number;
  target: Element;
  /** On a stepper or a digit, which is tapped quickly on purpose. */
  repeats: boolean;
}

/**
 * Two quick taps on one spot are one tap, whatever the second lands on: the same button, or one
 * that the first has put under the finger. Only from one `data-repeats` button to another do both
 * count.
 */
export function ignoreDoubleTaps(): void {
  let last: Tap | undefined;
  let current: Tap | undefined;
  let isStray = false;

  // Judged as the finger comes down, since one tap on a label makes two clicks.
  const judge = (event: PointerEvent): void => {
    current = tapOf(event);
    isStray = last !== undefined && isSecondHalf(last, current);
  };
  // It must not focus a field or open a list either, but may select the word it began on.
  const keepFocus = (event: MouseEvent): void => {
    if (isStray && event.target !== last?.target) event.preventDefault();
  };
  const filter = (event: MouseEvent): void => {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) return;
    last = current;
    if (!isStray) return;
    isStray = false;
    event.preventDefault();
    event.stopPropagation();
  };

  addEventListener('pointerdown', judge, true);
  addEventListener('mousedown', keepFocus, true);
  addEventListener('click', filter, true);
}

function tapOf(event: PointerEvent): Tap {
  const target = event.target as Element;
  const repeats = Boolean(target.closest('button')?.closest('[data-repeats]'));
  return { time: event.timeStamp, x: event.clientX, y: event.clientY, target, repeats };
}

function isSecondHalf(first: Tap, second: Tap): boolean {
  return (
    second.time - first.time <= WITHIN_MS &&
    Math.hypot(second.x - first.x, second.y - first.y) <= WITHIN_PX &&
    !(first.repeats && second.repeats)
  );
}
