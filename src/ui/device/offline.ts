import { Signal } from '../app/signal';
import { keepPreviousVersion } from './previousVersion';

export type OfflineState = 'unavailable' | 'saving' | 'ready' | 'failed';

const canGoOffline = import.meta.env.PROD && 'serviceWorker' in navigator;

export const offlineState = new Signal<OfflineState>(canGoOffline ? 'saving' : 'unavailable');

/** A newer version than this page's is on the phone: waiting, or taken up by another tab. */
export const updateReady = new Signal(false);

/** Saves the app for offline use, once the page has loaded, and watches for updates. */
export async function goOffline(): Promise<void> {
  if (!canGoOffline) return;
  const { serviceWorker } = navigator;
  const failUnlessSaved = (): void => {
    if (offlineState.value === 'saving') offlineState.set('failed');
  };

  serviceWorker.ready.then(({ active }) => {
    offlineState.set('ready');
    serviceWorker.addEventListener('controllerchange', () => {
      if (serviceWorker.controller !== active) updateReady.set(true);
    });
    // An installed app can stay open for weeks without the page load that would check.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) checkForUpdate();
    });
  });

  try {
    const { Workbox } = await import('workbox-window');
    const workbox = new Workbox('./sw.js');
    workbox.addEventListener('waiting', () => updateReady.set(true));
    workbox.addEventListener('redundant', failUnlessSaved);
    await workbox.register();
  } catch {
    failUnlessSaved();
  }
}

/** Fetches a newer version if there is one, and says whether the host gave a whole answer. */
export async function checkForUpdate(): Promise<boolean> {
  const registration = await navigator.serviceWorker.ready;
  try {
    await registration.update();
  } catch {
    return false;
  }
  const { installing } = registration;
  if (!installing) return true;

  await nextState(installing);
  if (installing.state === 'redundant') return false;
  updateReady.set(true);
  return true;
}

/** Switches to the newer version. Only this tab reloads; the others are offered it in turn. */
export async function applyUpdate(): Promise<void> {
  const { waiting, scope } = await navigator.serviceWorker.ready;
  if (waiting) {
    // A phone too full for the copy should still get its update.
    await keepPreviousVersion(scope).catch(console.warn);
    waiting.postMessage({ type: 'SKIP_WAITING' });
    while (waiting.state === 'installed' || waiting.state === 'activating') {
      await nextState(waiting);
    }
  }
  location.reload();
}

function nextState(worker: ServiceWorker): Promise<unknown> {
  return new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
}
