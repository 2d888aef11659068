import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { version } from '../../../package.json';
import { useSignal } from '../app/signal';
import {
  applyUpdate,
  checkForUpdate,
  type OfflineState,
  offlineState,
  updateReady,
} from './offline';

const OFFLINE: Record<OfflineState, string> = {
  ready: 'Ready',
  saving: 'Saving the app…',
  failed: 'Not saved: reload with a signal',
  unavailable: 'Not available here',
};

export function OfflineCard(): VNode {
  const state = useSignal(offlineState);
  return (
    <section class="card">
      <h2>Offline and updates</h2>
      <dl class="facts">
        <div>
          <dt>Offline</dt>
          <dd>{OFFLINE[state]}</dd>
        </div>
        <div>
          <dt>Version</dt>
          <dd>{version}</dd>
        </div>
      </dl>
      {state === 'ready' && <Updates />}
    </section>
  );
}

function Updates(): VNode {
  const ready = useSignal(updateReady);
  const [news, setNews] = useState('An update never interrupts a fight.');

  async function check(): Promise<void> {
    setNews('Checking…');
    const answered = await checkForUpdate();
    setNews(answered ? 'This is the newest version.' : 'Could not check. Try again with a signal.');
  }

  return (
    <div class="row">
      <p class="note" role="status">
        {ready ? 'A new version is ready.' : news}
      </p>
      <button type="button" class="button" onClick={ready ? applyUpdate : check}>
        {ready ? 'Update now' : 'Check for update'}
      </button>
    </div>
  );
}
