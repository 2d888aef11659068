import { useLayoutEffect, useRef } from 'preact/hooks';

/** Calls back when the player goes to another screen, or the page is hidden. */
export function useLeaving(onLeave: () => void): void {
  const latest = useRef(onLeave);
  latest.current = onLeave;
  useLayoutEffect(() => {
    const check = (): unknown => document.hidden && latest.current();
    document.addEventListener('visibilitychange', check);
    return () => {
      document.removeEventListener('visibilitychange', check);
      latest.current();
    };
  }, []);
}
