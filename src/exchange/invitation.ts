// All that a phone needs to find a live table, and the addresses of the relays that carry it.
import * as v from 'valibot';
import { toBase64Url } from './deflate';
import { KeySchema } from './keys';

// Browsers and Node both have this, but only the DOM's types declare it.
declare const URL: new (address: string) => Address;
type Address = Record<'protocol' | 'hostname' | 'host' | 'pathname', string>;

export const MAX_RELAYS = 3;
export const SECRET_BYTES = 16;
const MAX_ADDRESS = 120;

/** Other people's, free for testing, and with no promise that they are up. */
export const PUBLIC_RELAYS = [
  { name: 'broker.emqx.io', owner: 'EMQ', url: 'wss://broker.emqx.io:8084/mqtt' },
  { name: 'broker.hivemq.com', owner: 'HiveMQ', url: 'wss://broker.hivemq.com:8884/mqtt' },
  { name: 'test.mosquitto.org', owner: 'Eclipse Mosquitto', url: 'wss://test.mosquitto.org:8081' },
] as const;

/** A host, a port and a path, in ASCII. It has no room for a name, a password or a query. */
const RELAY = /^wss?:\/\/([a-z\d][\w.-]*|\[[\da-f:]+\])(:\d+)?(\/[\w.~%/-]*)?$/;
/** Hosts that seldom have a certificate: numbers, names with no dot, and a home network's. */
const NEARBY = /^[\d.]+$|^[^.]+$|\.(local|localhost|lan|internal|home\.arpa)$/;

export const RelaySchema = v.pipe(
  v.string(),
  v.maxLength(MAX_ADDRESS),
  v.regex(RELAY),
  v.check((url) => parsed(url) !== undefined),
);

export interface Invitation {
  relays: string[];
  /** Whoever has it can find the table, and read its board. */
  secret: string;
  /** The public key that signs the board. */
  referee: string;
}

export const InvitationSchema: v.GenericSchema<Invitation> = v.object({
  relays: v.pipe(v.array(RelaySchema), v.minLength(1), v.maxLength(MAX_RELAYS)),
  secret: v.pipe(v.string(), v.regex(/^[\w-]{21}[AQgw]$/)),
  referee: KeySchema,
});

export function secretFrom(random16: Uint8Array): string {
  return toBase64Url(random16);
}

/** What to call a relay on screen. */
export function relayName(url: string): string {
  return PUBLIC_RELAYS.find((relay) => relay.url === url)?.name ?? parsed(url)?.host ?? url;
}

export type RelayAddress = { ok: true; url: string } | { ok: false; reason: string };

const NO_ADDRESS = 'That is not an address. A relay’s looks like wss://relay.example.org/mqtt.';

/** Reads an address as people type or paste it. */
export function relayAddress(typed: string): RelayAddress {
  // What follows # is a screen of the app, where its own address was pasted.
  const [text = ''] = typed.normalize('NFKC').replace(/\s/g, '').split('#');
  if (text === '') return refused('Enter the relay’s address.');
  const [, scheme, rest = ''] = /^(?:([a-z]+):\/+)?(.*)$/i.exec(text) ?? [];
  if (scheme && !/^(ws|http)s?$/i.test(scheme)) {
    return refused('A browser needs the relay’s WebSocket address, which starts wss:// or ws://.');
  }
  if (/[@?]/.test(rest)) {
    return refused('Every player sees this address, so it cannot hold a login or a part after ?.');
  }

  const isSecure = scheme ? /^(wss|https)$/i.test(scheme) : wantsTls(rest);
  const address = parsed(`${isSecure ? 'wss' : 'ws'}://${rest}`);
  if (!address) return refused(NO_ADDRESS);
  const path = address.pathname === '/' ? '' : address.pathname;
  const url = `${address.protocol}//${address.host}${path}`;
  if (url.length > MAX_ADDRESS) return refused(`An address has ${MAX_ADDRESS} characters at most.`);
  return v.is(RelaySchema, url) ? { ok: true, url } : refused(NO_ADDRESS);
}

function wantsTls(schemeless: string): boolean {
  const address = parsed(`ws://${schemeless}`);
  return !address || address.host.endsWith(':443') || !NEARBY.test(address.hostname);
}

function parsed(url: string): Address | undefined {
  try {
    return new URL(url);
  } catch {
    return undefined;
  }
}

function refused(reason: string): RelayAddress {
  return { ok: false, reason };
}
