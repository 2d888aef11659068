import type { VNode } from 'preact';
import { useSignal } from '../app/signal';
import { install, installed, installOffer, isIos } from './install';

/** For the first run: how to install, where there is a way and a reason to. */
export function InstallHint(): VNode | null {
  const isInstalled = useSignal(installed);
  const offer = useSignal(installOffer);
  if (isInstalled || !window.isSecureContext) return null;

  if (isIos()) {
    return (
      <section class="card">
        <h2>Install before your first character</h2>
        <IosSteps />
      </section>
    );
  }
  if (!offer) return null;
  return (
    <section class="card">
      <h2>Keep it on this device</h2>
      <InstallButton />
    </section>
  );
}

export function IosSteps(): VNode {
  return (
    <>
      <p>Tap Share, then Add to Home Screen, and open Firefight from there.</p>
      <p class="note">
        Safari deletes a site's data after a week of browsing without a visit. The installed app is
        spared, but does not see characters made here: a backup carries them over.
      </p>
    </>
  );
}

export function InstallButton(): VNode {
  return (
    <div class="row">
      <p class="note">It opens from your home screen, with no signal needed.</p>
      <button type="button" class="button" onClick={install}>
        Install
      </button>
    </div>
  );
}
