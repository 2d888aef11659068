import { useEffect } from 'preact/hooks';

/** Fetches what an action needs after the first paint and before the first tap, so neither waits. */
export function useActionsAhead(): void {
  useEffect(() => {
    // What fails now is reported if it is still missing when it is needed.
    Promise.allSettled([import('./ActionScreen'), import('../../game/commands')]);
  }, []);
}
