import { useEffect } from 'preact/hooks';

/** Keeps the screen on while `wanted`, where the browser allows it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;

    const forget = (): undefined => {
      lock = undefined;
    };
    const hold = (): void => {
      if (lock || document.hidden) return;
      lock = navigator.wakeLock.request('screen').then((held) => {
        held.addEventListener('release', forget);
        return held;
      }, forget);
    };
    hold();
    // The browser drops the lock whenever the page is hidden, and Safari grants one only on a tap.
    document.addEventListener('visibilitychange', hold);
    document.addEventListener('click', hold);

    return () => {
      document.removeEventListener('visibilitychange', hold);
      document.removeEventListener('click', hold);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
