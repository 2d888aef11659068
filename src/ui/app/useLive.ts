import { useLayoutEffect, useState } from 'preact/hooks';
import type { Query } from '../../store/reader';
import { watch } from './watchers';

/**
 * A query's result, kept up to date; undefined until it is first read. Screens are made anew for
 * each route, so `key` is needed only where a query depends on state within a screen.
 */
export function useLive<Result extends object>(
  query: Query<Result>,
  key?: unknown,
): Result | undefined {
  const [value, setValue] = useState<Result>();
  useLayoutEffect(() => watch(query, setValue), [key]);
  return value;
}
