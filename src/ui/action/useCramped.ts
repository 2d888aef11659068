import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { depthCovered } from '../parts/reveal';

/** Whether these have run under the dock. It stays so, since making room must not undo itself. */
export function useCramped(fields: RefObject<Element | null>): boolean {
  const [isCramped, setCramped] = useState(false);
  useLayoutEffect(() => {
    if (!isCramped && fields.current && depthCovered(fields.current) > 0) setCramped(true);
  });
  return isCramped;
}
