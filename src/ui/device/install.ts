import { Signal } from '../app/signal';

/** Chromium's offer to install the app. It can be shown once. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallOffer;
  }
  interface Navigator {
    /** Safari's own word for an installed app. */
    standalone?: boolean;
  }
}

export const installOffer = new Signal<InstallOffer | undefined>(undefined);
export const installed = new Signal(
  matchMedia('(display-mode: standalone)').matches || navigator.standalone === true,
);

/** The offer comes once, soon after load, so this must run at start-up. */
export function listenForInstall(): void {
  window.addEventListener('beforeinstallprompt', (offer) => {
    // The browser's own bar would cover the tabs.
    offer.preventDefault();
    installOffer.set(offer);
  });
  window.addEventListener('appinstalled', () => installed.set(true));
}

export async function install(): Promise<void> {
  const offer = installOffer.value;
  installOffer.set(undefined);
  await offer?.prompt();
}

export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  return /iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
}

/**
 * Asks the browser not to clear the app's data to make room. Firefox puts the question to the
 * user, so nothing else should wait on this. Plain http has no `navigator.storage`.
 */
export async function keepStorage(): Promise<void> {
  await navigator.storage?.persist();
}
