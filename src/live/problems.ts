// What can go wrong with a line, in the words that the player sees.
import { relayName } from '../exchange/invitation';

const FAULTS = {
  // A browser does not tell a page whether a host was silent or answered with something else.
  silent: (relay: string) =>
    `No relay answers at ${relay}. It is down or out of reach, or the address is wrong.`,
  down: (relay: string) => `The relay at ${relay} is down or out of reach. Trying again.`,
  noRelay: (relay: string) =>
    `${relay} answers, but not as a relay does. The address is wrong, or the relay is full.`,
  dropping: (relay: string) => `The relay at ${relay} keeps hanging up. It may be full.`,
  refused: (relay: string) =>
    `The relay at ${relay} turned this phone away. It may be full, or want a login.`,
  insecure: (relay: string) =>
    `A page on HTTPS cannot use ws://, so ${relay} is out of reach. Use a wss:// address.`,
  notLoaded: (relay: string) =>
    `Firefight could not load what it needs to reach ${relay}. Check the network, and reload.`,
};

export type Fault = keyof typeof FAULTS;

export const TOO_LARGE = 'This is more than a relay carries, so the other phones do not have it.';

export function wordsFor(fault: Fault, url: string): string {
  return FAULTS[fault](relayName(url));
}

/** What is sure to go wrong, before any try. `pageProtocol` is as `location.protocol` gives it. */
export function problemWith(url: string, pageProtocol: string | undefined): string | undefined {
  const isBlocked = pageProtocol === 'https:' && url.startsWith('ws:');
  return isBlocked ? wordsFor('insecure', url) : undefined;
}
