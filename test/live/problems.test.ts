import { once } from 'node:events';
import { createServer } from 'node:http';
import { Aedes } from 'aedes';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { createWebSocketStream, WebSocketServer } from 'ws';
import { problemWith } from '../../src/live/line';
import { networkTo, noise, pause, relayOf, tableOn, until } from './support';

afterEach(() => vi.unstubAllGlobals());

/** A web server, which takes WebSockets if it is told what to do with one. */
async function serverWith(onSocket?) {
  const server = createServer((_, response) => response.end('Hello')).listen(0, '127.0.0.1');
  if (onSocket) new WebSocketServer({ server }).on('connection', onSocket);
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const host = `127.0.0.1:${server.address().port}`;
  return { host, url: `ws://${host}` };
}

async function brokerWith(options) {
  const broker = await Aedes.createBroker(options);
  onTestFinished(() => void broker.close());
  const server = await serverWith((socket) => broker.handle(createWebSocketStream(socket)));
  return { ...server, broker };
}

const saying = (words) => ({ isLive: false, problem: expect.stringContaining(words) });

it('says that no relay answers at a web page’s address', async () => {
  const server = await serverWith();
  const referee = tableOn(server).referee();
  await until(() => expect(referee.state).toEqual(saying(`No relay answers at ${server.host}.`)));
  await referee.line.close('farewell');
});

it('says that a WebSocket of another kind is no relay', async () => {
  const server = await serverWith((socket) => {
    socket.send('Hello');
    socket.close();
  });
  const watcher = tableOn(server).watcher();
  await until(() => expect(watcher.state).toEqual(saying(`${server.host} answers, but not as`)));
});

it.each([
  ['wants a login', { authenticate: (_client, _name, _password, done) => done(null, false) }],
  ['allows no subscription', { authorizeSubscribe: (_client, _topic, done) => done(null, null) }],
])('says that it was turned away by a relay that %s', async (_, options) => {
  const watcher = tableOn(await brokerWith(options)).watcher();
  await until(() => expect(watcher.states).toEqual([saying('turned this phone away')]));
});

it('says that a relay with no room for the board keeps hanging up', async () => {
  const relay = await relayOf('built-in', 0, { limits: { tableBytes: 1000 } });
  const referee = tableOn(relay).referee();
  referee.line.say(noise(2000));
  await until(() => expect(referee.states).toContainEqual(saying('keeps hanging up')));
});

it('does not try ws:// from a page on HTTPS', async () => {
  const network = await networkTo(await relayOf('built-in'));
  vi.stubGlobal('location', { protocol: 'https:' });
  const watcher = tableOn(network).watcher();
  await until(() => expect(watcher.state).toEqual(saying('A page on HTTPS cannot use ws://')));
  await pause(200);
  expect(network.pairs).toEqual([]);
  expect(problemWith(network.url, 'https:')).toBe(watcher.state.problem);
  expect(problemWith(network.url, 'http:')).toBeUndefined();
  expect(problemWith('wss://relay.example', 'https:')).toBeUndefined();
});

it('closes with a farewell though the relay has fallen silent', async () => {
  const network = await networkTo(await relayOf('built-in'));
  const referee = tableOn(network).referee();
  await until(() => expect(referee.state).toEqual({ isLive: true }));
  network.freeze();
  await referee.line.close('unheard');
  await pause(500);
  expect([network.pairs.length, referee.states.length]).toEqual([1, 1]);
});

it('fills a relay that forgot the table without a word, when someone arrives', async () => {
  const relay = await brokerWith({});
  const table = tableOn(relay);
  const [referee, ana] = [table.referee(), table.player()];
  referee.line.say('board');
  await until(() => expect([ana.heard, referee.present.players]).toEqual([['board'], [ana.key]]));
  await pause(1000);
  for (const topic of [table.topic('board'), table.topic('here'), table.topic('here', ana.key)]) {
    await relay.broker.persistence.storeRetained({ topic, payload: Buffer.alloc(0) });
  }

  const late = table.watcher();
  await until(() => expect(late.present).toEqual({ referee: false, players: [], watchers: 1 }));
  await until(() => {
    expect(late.heard).toEqual(['board']);
    expect(late.present).toEqual({ referee: true, players: [ana.key], watchers: 1 });
  });
});
