import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { RELAY_KINDS, type Relay, startRelay } from '../support/relays';
import { connect, held, newName, newTable, willOn } from './clients';

const WAIT = { timeout: 20_000 };

describe.each(RELAY_KINDS)('the %s relay', (kind) => {
  let relay: Relay;
  beforeAll(async () => {
    relay = await startRelay(kind);
  });
  afterAll(() => relay.stop());

  test('gives a latecomer the last message on each topic, unless it was cleared', async () => {
    const table = newTable();
    const [report, here, gone] = [table.report(), table.here(newName()), table.report()];
    const phone = await connect(relay.url);
    await phone.send(table.board, 'turn 1');
    await phone.send(report, 'rolled 20', 0);
    await phone.send(here, 'here');
    await phone.send(gone, 'leaving');
    await phone.send(gone, '');
    await phone.send(table.board, 'turn 2');
    expect(await held(relay.url, table)).toEqual({
      [table.board]: 'turn 2',
      [report]: 'rolled 20',
      [here]: 'here',
    });
  });

  test('carries a burst to 40 phones at one address, in order, and to no other table', async () => {
    const [table, other] = [newTable(), newTable()];
    const neighbour = await connect(relay.url);
    await neighbour.listen(other.all);
    const phones = await Promise.all(
      Array.from({ length: 40 }, () => connect(relay.url, willOn(table.here()))),
    );
    await Promise.all(phones.map((phone) => phone.listen(table.board)));
    const boards = Array.from({ length: 30 }, (_, turn) => [table.board, `turn ${turn}`]);
    await Promise.all(boards.map(([topic, text]) => phones[0].send(topic, text)));
    for (const { heard } of phones) await expect.poll(() => heard, WAIT).toEqual(boards);
    expect(neighbour.heard).toEqual([]);
  });

  test('loses nothing when QoS 0 and 1 are mixed', async () => {
    const table = newTable();
    const [reader, writer] = [await connect(relay.url), await connect(relay.url)];
    await reader.listen(table.all);
    for (let count = 0; count < 60; count++) writer.send(table.report(), 'a', count % 2 ? 0 : 1);
    await expect.poll(() => reader.heard.length, WAIT).toBe(60);
  });

  test('keeps a subscription that is dropped and made again at once', async () => {
    const table = newTable();
    const phone = await connect(relay.url);
    await phone.listen(table.board);
    phone.client.unsubscribe(table.board);
    await phone.client.subscribeAsync({ [table.board]: { qos: 1 }, resubscribe: true } as never);
    await phone.send(table.board, 'turn 1');
    await expect.poll(() => phone.heard, WAIT).toEqual([[table.board, 'turn 1']]);
  });

  test('carries 64 KiB unchanged, and not a byte more', async () => {
    const table = newTable();
    const largest = randomBytes(32 * 1024).toString('hex');
    const phone = await connect(relay.url);
    await phone.send(table.board, largest);
    await phone.send(table.board, `${largest}!`);
    expect(await held(relay.url, table)).toEqual({ [table.board]: largest });
  });

  test('publishes the will of a phone that is cut off, not of one that says goodbye', async () => {
    const table = newTable();
    const [polite, cutOff] = [table.here(), table.here()];
    const referee = await connect(relay.url);
    await referee.listen(table.all);
    await (await connect(relay.url, willOn(polite))).client.endAsync();
    (await connect(relay.url, willOn(cutOff))).breakOff();
    await expect.poll(() => referee.heard, WAIT).toEqual([[cutOff, 'away']]);
    expect(await held(relay.url, table)).toEqual({ [cutOff]: 'away' });
  });

  test('clears a topic by an empty will', async () => {
    const table = newTable();
    const here = table.here();
    const phone = await connect(relay.url, willOn(here, ''));
    await phone.send(here, 'here');
    phone.breakOff();
    await expect.poll(() => held(relay.url, table), WAIT).toEqual({});
  });

  test('lets a phone that comes back replace its old connection', async () => {
    const options = { clientId: newName(), ...willOn(newTable().here()) };
    const old = await connect(relay.url, options);
    await connect(relay.url, options);
    expect(await old.closed).toBe('closed');
  });

  test('carries no other topics, and says nothing of itself', async () => {
    const table = newTable();
    const others = ['chat', `${table.root}/notes`, `${table.board}/more`];
    const reader = await connect(relay.url);
    for (const filter of [...others, '$SYS/#', table.board]) await reader.listen(filter);
    for (const topic of others) await (await connect(relay.url)).send(topic, 'hello');
    await reader.send(table.board, 'turn 1');
    await expect.poll(() => reader.heard, WAIT).toEqual([[table.board, 'turn 1']]);
  });

  test('hangs up on garbage, and carries on', async () => {
    const socket = new WebSocket(relay.url, 'mqtt');
    await once(socket, 'open');
    socket.send(Buffer.from([0x10, 4, 1, 2, 3, 4]));
    await once(socket, 'close');
    expect(await (await connect(relay.url)).send(newTable().board, 'turn 1')).toBe('taken');
  });

  test('hangs up when it stops, and starts again on its port with nothing', async () => {
    const table = newTable();
    const first = await startRelay(kind);
    const phone = await connect(first.url);
    await phone.send(table.board, 'turn 1');
    await first.stop();
    await phone.closed;
    const second = await startRelay(kind, first.port);
    onTestFinished(second.stop);
    expect(await held(first.url, table)).toEqual({});
  });
});
