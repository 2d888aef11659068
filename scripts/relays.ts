import type { Plugin, PreviewServer, ViteDevServer } from 'vite';
import { createRelay } from '../bin/relay/relay.js';

/** As many as a table's link can name. */
const MOST_RELAYS = 3;

/** Writes relay.json, from which the app learns of the relays that a static host has preset. */
export function presetRelays(list = ''): Plugin {
  return {
    name: 'preset-relays',
    apply: 'build',
    buildStart() {
      const relays = readRelays(list);
      const source = JSON.stringify(relays.length > 0 ? { relays } : {});
      this.emitFile({ type: 'asset', fileName: 'relay.json', source });
    },
  };
}

function readRelays(list: string): string[] {
  const given = list.split(',').map((address) => address.trim());
  const relays = [...new Set(given.filter(Boolean))];
  if (relays.length > MOST_RELAYS) {
    throw new Error(`FIREFIGHT_RELAYS names ${relays.length} relays; the most is ${MOST_RELAYS}.`);
  }
  for (const relay of relays) {
    if (!/^wss?:\/\/[^\s#@]+$/.test(relay) || !URL.canParse(relay)) {
      throw new Error(
        `FIREFIGHT_RELAYS takes addresses such as wss://example.org/relay, not '${relay}'.`,
      );
    }
  }
  return relays;
}

/** Gives `vite` and `vite preview` the relay that `firefight` has. */
export const builtInRelay: Plugin = {
  name: 'built-in-relay',
  configureServer: addRelay,
  configurePreviewServer: addRelay,
};

async function addRelay({ httpServer, middlewares }: ViteDevServer | PreviewServer) {
  // Vitest runs Vite with no server.
  if (!httpServer) return;
  const relay = await createRelay(httpServer);
  middlewares.use(relay.describe);
  httpServer.on('upgrade', relay.upgrade).on('close', relay.close);
}
