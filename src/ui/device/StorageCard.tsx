import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keepStorage } from './install';

interface StorageState {
  persisted: boolean;
  /** In bytes, the app's own files included. Missing when the browser will not say. */
  usage?: number;
}

export function StorageCard(): VNode {
  const [storage, setStorage] = useState<StorageState>();
  const [asked, setAsked] = useState(false);

  useEffect(() => {
    readStorage().then(setStorage);
  }, []);

  async function ask(): Promise<void> {
    await keepStorage();
    setStorage(await readStorage());
    setAsked(true);
  }

  return (
    <section class="card">
      <h2>Storage</h2>
      {storage && <StorageFacts {...storage} />}
      {storage?.persisted === false && window.isSecureContext && (
        <div class="row">
          <p class="note" role="status">
            {asked
              ? 'The browser said no. It usually agrees once the app is installed.'
              : 'The browser may clear your data when space runs low.'}
          </p>
          <button type="button" class="button" onClick={ask}>
            Protect my data
          </button>
        </div>
      )}
      <p class="note">
        Characters are kept on this device only. Clearing the browser's data deletes them, so keep a
        backup.
      </p>
    </section>
  );
}

function StorageFacts({ persisted, usage }: StorageState): VNode {
  return (
    <dl class="facts" aria-live="polite">
      <div>
        <dt>Protected from clean-up</dt>
        <dd>{persisted ? 'Yes' : 'No'}</dd>
      </div>
      {usage !== undefined && (
        <div>
          <dt>Space used</dt>
          <dd>{(usage / 1e6).toFixed(1)} MB</dd>
        </div>
      )}
    </dl>
  );
}

async function readStorage(): Promise<StorageState> {
  try {
    const { usage } = await navigator.storage.estimate();
    return { persisted: await navigator.storage.persisted(), usage };
  } catch {
    // Plain http, or a browser set to block site data.
    return { persisted: false };
  }
}
