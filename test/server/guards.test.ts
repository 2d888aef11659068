import { once } from 'node:events';
import { get } from 'node:http';
import { connect as connectTcp } from 'node:net';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import type { RelayOptions } from '../../bin/relay/relay.js';
import { startRelay } from '../support/relays';
import { connect, held, newName, newTable, willOn } from './clients';

const WAIT = { timeout: 20_000 };
const HOUR = 3_600_000;
const LARGEST = 'x'.repeat(64 * 1024);

/** The built-in relay, with a clock that moves only when the test moves it. */
async function start(options: RelayOptions = {}) {
  const clock = { time: 0 };
  const relay = await startRelay('built-in', 0, { now: () => clock.time, ...options });
  onTestFinished(relay.stop);
  return { ...relay, clock };
}

/** A bare WebSocket, for what no MQTT client would send. */
async function open(url, options = {}) {
  const socket = new WebSocket(url, 'mqtt', options);
  await once(socket, 'open');
  socket.on('error', () => {});
  return {
    socket,
    closed: new Promise((resolve) => socket.once('close', () => resolve('closed'))),
  };
}

/** 101 if the relay takes a WebSocket with these headers, or else the status of its refusal. */
const statusOf = (url, headers = {}) =>
  open(url, { headers }).then(
    () => 101,
    (error) => Number(/\d{3}/.exec(error.message)),
  );

// Packets as MQTT 3.1.1 spells them, each shorter than 128 bytes.
const string = (value) => [0, value.length, ...Buffer.from(value)];
const packet = (type, ...body) => Buffer.from([type, body.length, ...body]);
const CONNECT = packet(0x10, ...string('MQTT'), 4, 2, 0, 60, ...string(''));
const PING = packet(0xc0);
const DISCONNECT = packet(0xe0);
const retain = (topic, value) => packet(0x33, ...string(topic), 0, 1, ...Buffer.from(value));
const subscribe = (filter) => packet(0x82, 0, 2, ...string(filter), 0);

async function openConnected(url) {
  const opened = await open(url);
  opened.socket.send(CONNECT);
  await once(opened.socket, 'message');
  return opened;
}

/** Publishes a board and leaves, as a table does at the end of a night. */
async function playAndLeave(url, board = 'turn 1') {
  const table = newTable();
  const referee = await connect(url);
  expect(await referee.send(table.board, board)).toBe('taken');
  await referee.client.endAsync();
  return table;
}

describe('pages', () => {
  test.each([
    ['http://localhost:4173', 'localhost:4173', 101],
    ['http://192.0.2.7:4173', '192.0.2.7:4173', 101],
    ['http://[::1]:4173', '[::1]:4173', 101],
    ['http://laptop.local:4173', 'laptop.local:4173', 101],
    ['https://stranger.test', 'localhost:4173', 403],
    ['http://localhost:8080', 'localhost:4173', 403],
    ['http://192.0.2.8:4173', '192.0.2.7:4173', 403],
    ['null', 'localhost:4173', 403],
    // A stranger's name, pointed at this computer.
    ['http://rebound.example:4173', 'rebound.example:4173', 403],
    ['http://localhost.rebound.example', 'localhost.rebound.example', 403],
  ])('one from %s that asks for %s gets %i', async (origin, host, status) => {
    expect(await statusOf((await start()).url, { origin, host })).toBe(status);
  });

  test('behind a proxy, the public address is taken, whichever host is passed on', async () => {
    const { url } = await start({ address: 'https://games.example/firefight/' });
    const host = 'games.example';
    expect(await statusOf(url, { origin: 'https://games.example', host })).toBe(101);
    expect(await statusOf(url, { origin: 'https://games.example' })).toBe(101);
    expect(await statusOf(url, { origin: 'http://games.example', host })).toBe(403);
    expect(await statusOf(url, { origin: 'https://games.example:8443', host })).toBe(403);
  });

  test("one under a stranger's name is not told of the relay or the address", async () => {
    const { port } = await start({ address: 'https://games.example/' });
    const ask = async (host) => {
      const request = get(`http://127.0.0.1:${port}/relay.json`, { headers: { host } });
      return text((await once(request, 'response'))[0]);
    };
    expect(await ask('games.example')).toContain('games.example');
    expect(await ask('rebound.example')).not.toContain('games.example');
  });

  test('no other path takes a WebSocket', async () => {
    expect(await statusOf(`${(await start()).url}/more`)).toBe(404);
  });
});

describe('tables are kept apart', () => {
  test('no filter lists them, or reaches into more than one', async () => {
    const { url } = await start();
    const table = newTable();
    const key = newName();
    const referee = await connect(url);
    await referee.send(table.board, 'turn 1');
    const stranger = await connect(url);
    for (const filter of [
      '#',
      '+/+/board',
      'firefight/#',
      'firefight/+/board',
      'firefight/+/here/+',
      `firefight/+/report/${key}`,
      `${table.root}/#`,
      '$SYS/#',
      '$SYS/+/new/subscribes',
      `$share/all/${table.board}`,
    ]) {
      expect(await stranger.listen(filter), filter).toBe(false);
    }
    await referee.send(table.report(key), 'rolled 20');
    const own = newTable();
    await stranger.listen(own.board);
    await stranger.send(own.board, 'mine');
    await expect.poll(() => stranger.heard, WAIT).toEqual([[own.board, 'mine']]);
  });

  test.each(['a will', 'a subscription', 'a message'])('%s binds to one table', async (first) => {
    const { url } = await start();
    const [own, other] = [newTable(), newTable()];
    const phone = await connect(url, first === 'a will' ? willOn(own.here()) : {});
    if (first === 'a subscription') await phone.listen(own.board);
    if (first === 'a message') await phone.send(own.board, 'turn 1');
    expect(await phone.listen(other.board)).toBe(false);
    expect(await phone.send(other.board, 'forged')).toBe('closed');
    expect(await held(url, other)).toEqual({});
  });

  test("using another table's client id does not end its connection", async () => {
    const { url } = await start();
    const table = newTable();
    const clientId = 'referee';
    const referee = await connect(url, { clientId, ...willOn(table.here()) });
    await connect(url, { clientId, ...willOn(newTable().here()) });
    await connect(url, { clientId });
    await connect(url, { clientId: `${table.root}/${clientId}` });
    await connect(url, { clientId: `${table.root.split('/')[1]}/${clientId}` });
    expect(await referee.send(table.board, 'turn 1')).toBe('taken');
  });

  test('no session outlives its connection', async () => {
    const { url } = await start();
    const table = newTable();
    const session = { clientId: 'player', clean: false, ...willOn(table.here()) };
    const first = await connect(url, session);
    await first.listen(table.board);
    await first.client.endAsync();
    await (await connect(url)).send(table.board, 'turn 1');
    const second = await connect(url, session);
    const report = table.report();
    await second.listen(report);
    await second.send(report, 'back');
    await expect.poll(() => second.heard, WAIT).toEqual([[report, 'back']]);
  });
});

describe('what is carried', () => {
  const table = newTable();

  test.each([
    ['a short table name', `firefight/${'t'.repeat(21)}/board`],
    ['a long key', table.report('k'.repeat(44))],
    ['a key that is not base64url', table.here('='.repeat(22))],
    ['a line break', `${table.board}\n`],
    ["the broker's own topic", '$SYS/broker/new/clients'],
  ])('not a message with %s', async (_, topic) => {
    const phone = await connect((await start()).url);
    expect(await phone.send(topic, 'hello')).toBe('closed');
  });

  test('not QoS 2', async () => {
    const phone = await connect((await start()).url);
    expect(await phone.send(table.board, 'turn 1', 2)).toBe('closed');
  });

  test.each([
    ['a will on the board', willOn(table.board)],
    ["a will on the broker's own topic", willOn('$SYS/broker/new/clients')],
    ['a will over 4 KiB', willOn(table.here(), 'x'.repeat(4097))],
    ['an id over 128 characters', { clientId: 'x'.repeat(129) }],
  ])('not a connection with %s', async (_, options) => {
    await expect(connect((await start()).url, options)).rejects.toThrow();
  });

  test('packets that are split over frames, or share one with a goodbye', async () => {
    const { url } = await start();
    const reader = await connect(url);
    await reader.listen(table.board);
    const { socket } = await openConnected(url);
    for (const byte of retain(table.board, 'turn 1')) socket.send(Buffer.of(byte));
    socket.send(Buffer.concat([retain(table.board, 'turn 2'), DISCONNECT]));
    socket.close();
    await expect
      .poll(() => reader.heard.map(([, board]) => board), WAIT)
      .toEqual(['turn 1', 'turn 2']);
  });

  test('never a kept message after the one that replaced it', async () => {
    const { url } = await start();
    const phone = await connect(url);
    const topics = Array.from({ length: 12 }, () => table.here());
    for (const topic of topics) await phone.send(topic, '<here>');
    const { socket } = await openConnected(url);
    let heard = '';
    socket.on('message', (bytes) => {
      heard += bytes;
    });
    socket.send(subscribe(table.all[2]));
    await once(socket, 'message');
    socket.send(retain(topics[10], '<away>'));
    await expect
      .poll(() => heard.includes(topics[11]) && heard.includes('<away>'), WAIT)
      .toBe(true);
    expect(heard.slice(heard.lastIndexOf(topics[10]) + topics[10].length)).toMatch(
      /^.{0,2}<away>/s,
    );
  });
});

describe('limits', () => {
  test('500 messages in ten seconds, and then the will still goes out', async () => {
    const { url, clock } = await start();
    const table = newTable();
    const here = table.here();
    const phone = await connect(url, willOn(here));
    const burst = async () =>
      new Set(await Promise.all(Array.from({ length: 500 }, () => phone.send(table.board, 'a'))));
    expect(await burst()).toEqual(new Set(['taken']));
    clock.time += 10_000;
    expect(await burst()).toEqual(new Set(['taken']));
    clock.time += 9_999;
    expect(await phone.send(table.board, 'b')).toBe('closed');
    await expect.poll(() => held(url, table), WAIT).toEqual({ [table.board]: 'a', [here]: 'away' });
  });

  test.each([
    [
      'refused subscriptions',
      (socket) => socket.send(Buffer.concat(Array(11).fill(subscribe('#')))),
    ],
    ['pings', (socket) => socket.send(Buffer.concat(Array(100).fill(PING)))],
    ['empty frames', (socket) => Array.from({ length: 100 }, () => socket.send(Buffer.of()))],
    ['WebSocket pings', (socket) => Array.from({ length: 100 }, () => socket.ping())],
  ])('a flood of %s ends the connection', async (_, flood) => {
    const { url } = await start({ limits: { requests: 10, pieces: 100 } });
    const { socket, closed } = await openConnected(url);
    flood(socket);
    expect(await closed).toBe('closed');
  });

  test('128 subscriptions at a time', async () => {
    const phone = await connect((await start()).url);
    const table = newTable();
    const filters = Array.from({ length: 128 }, () => table.report());
    expect(await phone.listen(filters)).toBe(true);
    expect(await phone.listen(table.board)).toBe(false);
    await phone.client.unsubscribeAsync(filters[0]);
    expect(await phone.listen(table.board)).toBe(true);
  });

  test('128 topics to a table, which can still be replaced and cleared', async () => {
    const { url } = await start();
    const table = newTable();
    const topics = Array.from({ length: 128 }, () => table.report());
    const phone = await connect(url);
    await Promise.all(topics.map((topic) => phone.send(topic, 'a')));
    expect(await (await connect(url)).send(table.board, 'a')).toBe('closed');
    expect(await phone.send(topics[0], 'b')).toBe('taken');
    await phone.send(topics[0], '');
    expect(await phone.send(table.board, 'a')).toBe('taken');
  });

  test('2 MiB to a table, counting only the last message on a topic', async () => {
    const phone = await connect((await start()).url);
    const table = newTable();
    for (let count = 0; count < 31; count++) await phone.send(table.report(), LARGEST);
    expect(await phone.send(table.board, LARGEST)).toBe('taken');
    expect(await phone.send(table.board, LARGEST)).toBe('taken');
    expect(await phone.send(table.report(), 'a')).toBe('closed');
  });

  test('64 connections to a table, and one that ends frees its place', async () => {
    const { url } = await start();
    const table = newTable();
    const join = () => connect(url, willOn(table.here()));
    const [first] = await Promise.all(Array.from({ length: 64 }, join));
    await expect(join()).rejects.toThrow();
    expect(await (await connect(url)).listen(newTable().board)).toBe(true);
    first.breakOff();
    await expect.poll(join, WAIT).toBeDefined();
  });

  test('connections in all, counting those that have said nothing', async () => {
    const { url } = await start({ limits: { connections: 2 } });
    const [{ socket }] = [await open(url), await open(url)];
    expect(await statusOf(url)).toBe(503);
    socket.terminate();
    await expect.poll(() => statusOf(url), WAIT).toBe(101);
  });
});

describe('forgetting', () => {
  test('a table goes 12 hours after its last connection, and not while it has one', async () => {
    const { url, clock } = await start();
    const attended = newTable();
    await (await connect(url)).send(attended.board, 'turn 1');
    const early = await playAndLeave(url);
    clock.time += 1;
    const late = await playAndLeave(url);
    clock.time = 12 * HOUR;
    expect(await held(url, early)).toEqual({});
    expect(await held(url, late)).toEqual({ [late.board]: 'turn 1' });
    expect(await held(url, attended)).toEqual({ [attended.board]: 'turn 1' });
  });

  test.each([
    ['tables', { tables: 2 }],
    ['bytes', { allTablesBytes: 250 }],
  ])('when out of %s, the table left longest ago goes, never one in use', async (_, limits) => {
    const { url, clock } = await start({ limits });
    const board = 'x'.repeat(100);
    const play = async (table = newTable()) => (await connect(url)).send(table.board, board);
    const early = await playAndLeave(url, board);
    clock.time += HOUR;
    const late = await playAndLeave(url, board);
    expect(await play()).toBe('taken');
    expect(await held(url, late)).toEqual({ [late.board]: board });
    expect(await held(url, early)).toEqual({});
    expect(await play()).toBe('taken');
    expect(await play()).toBe('closed');
  });
});

describe('bad connections', () => {
  test.each([
    ['text', 'hello'],
    ['a packet before the greeting', PING],
    ['a header that promises 256 MB', Buffer.from([0x10, 0xff, 0xff, 0xff, 0x7f])],
    ['a length that never ends', Buffer.from([0x10, 0x80, 0x80, 0x80, 0x80])],
    ['a frame of 2 MB', Buffer.alloc(2e6)],
  ])('one that sends %s is ended at once', async (_, bytes) => {
    const { socket, closed } = await open((await start()).url);
    socket.send(bytes);
    expect(await closed).toBe('closed');
  });

  test('no packets, whole or damaged, disturb another table', async () => {
    const { url } = await start();
    const [table, other] = [newTable(), newTable()];
    const neighbour = await connect(url);
    await neighbour.listen(other.all);
    const sound = fc.constantFrom(
      CONNECT,
      retain(table.board, 'turn 1'),
      subscribe(table.board),
      packet(0xa2, 0, 3, ...string(table.board)),
      ...[0x40, 0x50, 0x62, 0x70, 0x20, 0xb0].map((type) => packet(type, 0, 1)),
      packet(0x82, 0, 1),
      packet(0xa2, 0, 1),
    );
    const damaged = fc
      .tuple(sound, fc.nat(), fc.nat(255))
      .map(([bytes, place, byte]) => Buffer.from(bytes.with(place % bytes.length, byte)));
    const runs = fc.tuple(fc.boolean(), fc.array(fc.oneof(sound, damaged), { maxLength: 6 }));
    for (const [greeted, packets] of fc.sample(runs, { seed: 1, numRuns: 200 })) {
      const { socket, closed } = await (greeted ? openConnected(url) : open(url));
      socket.send(Buffer.concat(packets));
      socket.close();
      await closed;
    }
    await neighbour.send(other.board, 'turn 1');
    await expect.poll(() => neighbour.heard, WAIT).toEqual([[other.board, 'turn 1']]);
  });

  test.each(['/relay', '/elsewhere'])('a handshake for %s may be broken off', async (path) => {
    const { url, port } = await start();
    const wire = connectTcp(port, '127.0.0.1');
    const request = `GET ${path} HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket`;
    wire.write(`${request}\r\n\r\n`, () => wire.resetAndDestroy());
    await once(wire, 'close');
    expect(await statusOf(url)).toBe(101);
  });

  test.each([
    ['its own', {}],
    ["the relay's", { backlogBytes: Infinity, allBacklogBytes: 1e6 }],
  ])('one that stops reading is ended at %s limit, and holds up nobody', async (_, limits) => {
    const { url } = await start({ limits });
    const table = newTable();
    const here = table.here();
    const [referee, slow] = [await connect(url), await connect(url, willOn(here))];
    await referee.listen(table.all);
    await slow.listen(table.board);
    slow.client.stream.pause();
    // The system's own buffers take the first few megabytes.
    while (!referee.heard.some(([topic]) => topic === here)) {
      expect(await referee.send(table.board, LARGEST)).toBe('taken');
    }
  });

  test('half-sent frames count towards the memory limit', async () => {
    const { url } = await start({ limits: { allBacklogBytes: 500_000 } });
    const [larger, smaller] = [await openConnected(url), await openConnected(url)];
    larger.socket.send(Buffer.alloc(400_000), { fin: false });
    larger.socket.ping();
    await once(larger.socket, 'pong');
    smaller.socket.send(Buffer.alloc(200_000), { fin: false });
    expect(await larger.closed).toBe('closed');
    smaller.socket.ping();
    await once(smaller.socket, 'pong');
  });
});
