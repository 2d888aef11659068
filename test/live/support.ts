import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import mqtt from 'mqtt';
import { onTestFinished, vi } from 'vitest';
import { secretFrom } from '../../src/exchange/invitation';
import { keysFrom } from '../../src/exchange/keys';
import { openLine } from '../../src/live/line';
import { Seals } from '../../src/live/seals';
import { startRelay } from '../support/relays';

export const newKeys = () => keysFrom(randomBytes(32));
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });
/** Text that deflate can shorten only to three quarters. */
export const noise = (length) => randomBytes(length).toString('base64url').slice(0, length);

export async function relayOf(kind, port?, options?) {
  const relay = await startRelay(kind, port, options);
  let stopped;
  const stop = () => (stopped ??= relay.stop());
  onTestFinished(stop);
  return { ...relay, stop };
}

export function tableOn(...relays) {
  const keys = newKeys();
  const invitation = {
    relays: relays.map(({ url }) => url),
    secret: secretFrom(randomBytes(16)),
    referee: keys.public,
  };
  const seals = new Seals(invitation, keys);
  return {
    keys,
    invitation,
    topic: (kind, owner = keys.public) => seals.nameOf({ kind, owner }),
    /** A letter as another line would seal it. */
    letter: (kind, content, signer = keys, owner = signer.public) =>
      new Seals(invitation, signer).sealLetter({ kind, owner }, JSON.stringify(content)),
    referee: (more?) => phone(invitation, { as: 'referee', keys }, more),
    player: (own = newKeys(), more?) => phone(invitation, { as: 'player', keys: own }, more),
    watcher: (more?) => phone(invitation, { as: 'watcher' }, more),
  };
}

/** A line, with all that it has told its listener. */
function phone(invitation, role, { onLetter, relays, ...more } = {}) {
  const told = { letters: [], heard: [], states: [], state: undefined, present: undefined };
  const line = openLine({ ...invitation, relays: relays ?? invitation.relays }, role, {
    onLetter(letter) {
      told.letters.push(letter);
      told.heard.push(letter.content);
      return onLetter?.(letter);
    },
    onPresence: (present) => Object.assign(told, { present }),
    onState: (state) => Object.assign(told, { state }).states.push(state),
    ...more,
  });
  onTestFinished(() => line.close());
  return Object.assign(told, { line, key: role.keys?.public });
}

/** Someone on the relay who knows the table's topics, and has none of its keys. */
export async function bystander(relay, table) {
  const client = await mqtt.connectAsync(relay.url, { reconnectPeriod: 0 });
  onTestFinished(() => void client.end(true));
  const seen = [];
  client.on('message', (topic, payload) => seen.push({ topic, payload }));
  const topics = [table.topic('board'), table.topic('report', '+'), table.topic('here', '+')];
  await client.subscribeAsync(topics);
  return {
    seen,
    on: (topic) => seen.filter((message) => message.topic === topic).map(({ payload }) => payload),
    post: (topic, bytes) => client.publishAsync(topic, Buffer.from(bytes), { retain: true }),
  };
}

/** The network between a phone and its relay. */
export async function networkTo(relay) {
  const pairs = [];
  const server = createServer((near) => {
    const far = connect(relay.port, '127.0.0.1');
    for (const socket of [near, far]) socket.on('error', () => socket.destroy());
    near.pipe(far).pipe(near);
    pairs.push({ near, far });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const cut = () => {
    server.close();
    for (const { near, far } of pairs) {
      near.destroy();
      far.destroy();
    }
  };
  onTestFinished(cut);
  /** Nothing passes on the connections so far, and neither end is told. */
  const freeze = () => {
    for (const { near, far } of pairs) {
      near.unpipe(far);
      far.unpipe(near);
    }
  };
  return { url: relay.url.replace(relay.port, server.address().port), pairs, cut, freeze };
}
