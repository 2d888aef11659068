import type { VNode } from 'preact';
import { useSignal } from '../app/signal';
import { Screen } from '../parts/Screen';
import { InstallButton, IosSteps } from './InstallHint';
import { installed, installOffer, isIos } from './install';
import { OfflineCard } from './OfflineCard';
import { StorageCard } from './StorageCard';

/** How well this device holds the app and its data, and what can be done about it. */
export function DeviceScreen(): VNode {
  return (
    <Screen title="This phone">
      {window.isSecureContext ? <InstallCard /> : <PlainHttpCard />}
      <OfflineCard />
      <StorageCard />
    </Screen>
  );
}

function InstallCard(): VNode {
  return (
    <section class="card">
      <h2>Install</h2>
      <InstallAdvice />
    </section>
  );
}

function InstallAdvice(): VNode {
  const isInstalled = useSignal(installed);
  const offer = useSignal(installOffer);
  if (isInstalled) return <p>Firefight is installed on this device.</p>;
  if (isIos()) return <IosSteps />;
  if (offer) return <InstallButton />;
  return (
    <p>If it is not installed yet, choose Install or Add to Home screen in the browser's menu.</p>
  );
}

function PlainHttpCard(): VNode {
  return (
    <section class="card">
      <h2>This address is plain http</h2>
      <p>
        Here the browser will not install the app, open it offline, keep the screen awake, or let it
        use the camera or the clipboard. Everything else works while the server is in reach.
      </p>
      <p class="note">
        An https address has all of these. Each address keeps its own characters: a backup carries
        them over.
      </p>
    </section>
  );
}
