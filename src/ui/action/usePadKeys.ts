import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Returns whether it took the key. */
type KeyHandler = (key: string) => boolean;

/** Enter belongs to a button that Tab has reached, but not to one that was only clicked. */
let isTabbing = false;

/** Hands a pad the keys that are not meant for a field or a button, while it is in view. */
export function usePadKeys(pad: RefObject<HTMLElement | null>, onKey: KeyHandler): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const point = (): void => {
      isTabbing = false;
    };
    const press = (event: KeyboardEvent): void => {
      isTabbing ||= event.key === 'Tab';
      if (pad.current?.offsetParent && isFree(event) && latest.current(event.key)) {
        event.preventDefault();
      }
    };
    addEventListener('pointerdown', point);
    addEventListener('keydown', press);
    return () => {
      removeEventListener('pointerdown', point);
      removeEventListener('keydown', press);
    };
  }, []);
}

function isFree({ key, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (repeat || ctrlKey || metaKey || altKey || !(target instanceof Element)) return false;
  if (target.closest('input:not([type="radio"]), textarea, select, dialog')) return false;
  return !(key === 'Enter' && isTabbing && target.closest('button, a, summary'));
}
