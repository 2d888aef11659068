import { useMemo, useState } from 'preact/hooks';

/** State that lapses to undefined when the moment changes, with no second render. */
export function useStateDuring<Value>(
  moment: string,
): [Value | undefined, (value: Value | undefined) => void] {
  // A new object each time, so that nothing revives when an earlier moment comes back.
  const now = useMemo(() => ({}), [moment]);
  const [held, hold] = useState<{ since: object; value: Value | undefined }>();
  return [held?.since === now ? held.value : undefined, (value) => hold({ since: now, value })];
}
