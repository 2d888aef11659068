import { useLayoutEffect, useState } from 'preact/hooks';
import { db } from '../../store/database';
import { type Query, type Reading, watch } from '../../store/reader';
import { problem, reportStorage, unreadable } from './notices';

/**
 * A query's result, kept up to date; undefined until it is first read. Screens are made anew for
 * each route, so `key` is needed only where a query depends on state within a screen.
 */
export function useLive<Result extends object>(
  query: Query<Result>,
  key?: unknown,
): Result | undefined {
  const [value, setValue] = useState<Result>();
  const [tries, setTries] = useState(0);

  useLayoutEffect(() => {
    const retry = (): void => {
      db.close({ disableAutoOpen: false });
      problem.set(undefined);
      setTries(tries + 1);
    };
    const show = (reading: Reading<Result>): void => {
      if (reading.unreadable.length > 0) unreadable.set(reading.unreadable);
      setValue(reading.value);
    };
    return watch(query, show, (error) => reportStorage(error, 'read', retry));
  }, [key, tries]);

  return value;
}
