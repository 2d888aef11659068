import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import {
  InvitationSchema,
  PUBLIC_RELAYS,
  relayAddress,
  relayName,
  secretFrom,
} from '../../src/exchange/invitation';
import { keysFrom } from '../../src/exchange/keys';
import { seal } from '../../src/exchange/links/envelope';
import { SEEDED, seeded } from '../support/seeded';

const bytes = (length) => fc.uint8Array({ minLength: length, maxLength: length });
const invitationOf = (secret, seed) => ({
  relays: PUBLIC_RELAYS.map(({ url }) => url),
  secret: secretFrom(secret),
  referee: keysFrom(seed).public,
});
const sound = invitationOf(new Uint8Array(16), new Uint8Array(32));

it('fits a link of 200 characters, with three public relays and an address of 40', () => {
  const fits = fc.property(bytes(16), bytes(32), (secret, seed) => {
    const invitation = v.parse(InvitationSchema, invitationOf(secret, seed));
    const payload = seal({ kind: 'invitation', invitation });
    expect(40 + '#/l/'.length + payload.length).toBeLessThanOrEqual(200);
  });
  fc.assert(fits, seeded(20));
});

it.each([
  { relays: [] },
  { relays: ['ws://a', 'ws://b', 'ws://c', 'ws://d'] },
  { relays: ['https://relay.example.org'] },
  { relays: ['wss://me:pass@relay.example.org'] },
  { relays: ['wss://relay.example.org?clientId=x'] },
  { relays: ['wss://relay.example.org:99999'] },
  { relays: [`wss://relay.example.org/${'a'.repeat(100)}`] },
  { secret: 'short' },
  { referee: 'A'.repeat(44) },
])('is refused with %j', (fault) => {
  expect(v.is(InvitationSchema, sound)).toBe(true);
  expect(v.is(InvitationSchema, { ...sound, ...fault })).toBe(false);
});

it.each([
  [' WSS://Relay.Example.org/MQTT \n', 'wss://relay.example.org/MQTT'],
  ['relay. example. org : 8084/mqtt', 'wss://relay.example.org:8084/mqtt'],
  ['https://relay.example.org:443/', 'wss://relay.example.org'],
  ['http://192.168.1.20:4173/#/fight', 'ws://192.168.1.20:4173'],
  ['ws://relay.example.org', 'ws://relay.example.org'],
  ['wss:/relay.example.org', 'wss://relay.example.org'],
  ['192.168.1.20:9001', 'ws://192.168.1.20:9001'],
  ['192.168.1.20:443', 'wss://192.168.1.20'],
  ['Localhost:9001', 'ws://localhost:9001'],
  ['pi.local:9001', 'ws://pi.local:9001'],
  ['[::1]:9001', 'ws://[::1]:9001'],
  ['ｒｅｌａｙ．ｅｘａｍｐｌｅ：８０８４', 'wss://relay.example:8084'],
  ['bücher.example', 'wss://xn--bcher-kva.example'],
])('reads %j as %s', (typed, url) => {
  expect(relayAddress(typed)).toEqual({ ok: true, url });
});

it.each([
  ['  ', 'Enter'],
  ['mqtt://relay.example.org:1883', 'WebSocket address'],
  ['wss://me:pass@relay.example.org', 'login'],
  ['relay.example.org?token=1', 'login'],
  ['relay.example.org:port', 'not an address'],
  ['wss://', 'not an address'],
  [`relay.example.org/${'a'.repeat(120)}`, '120 characters'],
])('refuses %j', (typed, words) => {
  expect(relayAddress(typed)).toEqual({ ok: false, reason: expect.stringContaining(words) });
});

it('gives only addresses that an invitation can hold, and that read the same again', () => {
  const holds = fc.property(fc.oneof(fc.string(), fc.webUrl(), fc.domain()), (typed) => {
    const read = relayAddress(typed);
    fc.pre(read.ok);
    expect(v.is(InvitationSchema, { ...sound, relays: [read.url] })).toBe(true);
    expect(relayAddress(read.url)).toEqual(read);
  });
  fc.assert(holds, SEEDED);
});

it('names a relay by its host', () => {
  expect(relayName('wss://broker.emqx.io:8084/mqtt')).toBe('broker.emqx.io');
  expect(relayName('ws://192.168.1.20:4173/mqtt')).toBe('192.168.1.20:4173');
});
