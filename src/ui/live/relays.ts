// The relay that this app's own host offers, and the keys and secrets that a table needs.
import * as v from 'valibot';
import { MAX_RELAYS, RelaySchema, SECRET_BYTES, secretFrom } from '../../exchange/invitation';
import { appAddress } from '../app/route';

const OfferSchema = v.object({
  relay: v.optional(v.string()),
  address: v.optional(v.pipe(v.string(), v.url())),
  relays: v.optional(v.pipe(v.array(RelaySchema), v.maxLength(MAX_RELAYS)), []),
});

const OWN_RELAY = 'relay';

export interface Offer {
  /** None, where the referee has to choose. */
  relays: string[];
  /** Where other phones find the app, if the server knows better than this page. */
  address?: string | undefined;
  /** The relay is the app's own, and only this computer can reach it. */
  isLoopback?: boolean;
}

/** It asks the app's own host, which may well be out of reach. */
export async function offeredRelays(): Promise<Offer> {
  try {
    const response = await fetch('relay.json');
    const { relay, address, relays } = v.parse(OfferSchema, await response.json());
    if (!relay) return { relays };
    const isLoopback = !address && /^(localhost|127\.|\[::1])/.test(location.hostname);
    return { relays: [relayAt(address ?? appAddress())], address, isLoopback };
  } catch {
    return { relays: [] };
  }
}

function relayAt(address: string): string {
  return new URL(OWN_RELAY, address).href.replace(/^http/, 'ws');
}

/** The built-in relay lets in only its own pages, so the referee's comes by the address it is at. */
export function asReachedHere(relays: string[], address: string | undefined): string[] {
  return relays.map((url) => (address && url === relayAt(address) ? relayAt(appAddress()) : url));
}

export function newSecret(): string {
  return secretFrom(crypto.getRandomValues(new Uint8Array(SECRET_BYTES)));
}
