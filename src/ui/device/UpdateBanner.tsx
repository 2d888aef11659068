import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useSignal } from '../app/signal';
import { applyUpdate, goOffline, updateReady } from './offline';

/** Offers an update when one is ready. Mount it once, at start-up: it also takes the app offline. */
export function UpdateBanner(): VNode | null {
  const ready = useSignal(updateReady);
  const [putOff, setPutOff] = useState(false);

  useLayoutEffect(() => {
    goOffline();
  }, []);

  if (!ready || putOff) return null;
  return (
    <aside class="banner row" aria-label="New version">
      <span role="status">New version</span>
      <button type="button" class="button" onClick={() => setPutOff(true)}>
        Later
      </button>
      <button type="button" class="button primary" onClick={applyUpdate}>
        Update
      </button>
    </aside>
  );
}
