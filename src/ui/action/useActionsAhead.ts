import { useEffect } from 'preact/hooks';
import type { Table } from '../../rules/table';
import { fetchRules } from '../../store/loaded-rules';

/** Fetches what an action needs after the first paint and before the first tap, so neither waits. */
export function useActionsAhead(table: Table): void {
  useEffect(() => {
    // What fails now is reported if it is still missing when it is needed.
    Promise.allSettled([fetchRules(table), import('./ActionScreen')]);
  }, []);
}
