import { randomBytes } from 'node:crypto';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { RELAY_KINDS } from '../support/relays';
import { bystander, networkTo, newKeys, noise, pause, relayOf, tableOn, until } from './support';

afterEach(() => vi.unstubAllGlobals());

describe.each(RELAY_KINDS)('a line through the %s relay', (kind) => {
  async function setUp() {
    const relay = await relayOf(kind);
    const table = tableOn(relay);
    return { relay, table, tap: await bystander(relay, table) };
  }

  it('takes the board to all, and a report to the referee alone', async () => {
    const { table, tap } = await setUp();
    const [referee, ana, bo] = [table.referee(), table.player(), table.player()];
    referee.line.say({ turn: 1 });
    ana.line.say({ name: 'Ana Ng' });
    await until(() => expect(referee.letters).toHaveLength(1));
    const watcher = table.watcher();
    watcher.line.say('unheard');

    const board = { kind: 'board', signer: referee.key, content: { turn: 1 } };
    const present = { referee: true, players: [ana.key, bo.key].sort(), watchers: 1 };
    await until(() => {
      for (const { letters } of [ana, bo, watcher]) expect(letters).toEqual([board]);
      for (const each of [referee, ana, bo, watcher]) expect(each.present).toEqual(present);
    });
    expect(referee.letters).toEqual([
      { kind: 'report', signer: ana.key, content: { name: 'Ana Ng' } },
    ]);
    expect(referee.states).toEqual([{ isLive: true }]);

    // Nothing more is sent: not for an arrival, nor for the same thing said again.
    referee.line.say({ turn: 1 });
    await pause(3200);
    expect(tap.seen).toHaveLength(2 + 4);
  });

  it('sends only the latest of a burst, and under ten a second', async () => {
    const { table, tap } = await setUp();
    const [referee, watcher] = [table.referee(), table.watcher()];
    await until(() => expect([referee.state?.isLive, watcher.state?.isLive]).toEqual([true, true]));
    const start = performance.now();
    for (let turn = 1; turn <= 200; turn++) {
      referee.line.say(turn);
      await pause(5);
    }
    await until(() => expect(watcher.heard.at(-1)).toBe(200));
    const seconds = (performance.now() - start) / 1000;
    expect(tap.on(table.topic('board')).length).toBeLessThan(10 * seconds);
  });

  it('keeps bad letters from the listener, and puts the board back', async () => {
    const { table, tap } = await setUp();
    const [referee, ana] = [table.referee(), table.player()];
    referee.line.say('true');
    await until(() =>
      expect([tap.on(table.topic('board')).length, ana.heard.length]).toEqual([1, 1]),
    );
    const [genuine] = tap.on(table.topic('board'));
    const bad = [
      table.letter('board', 'forged by a player', newKeys(), referee.key),
      tableOn().letter('board', 'of another table'),
      table.letter('report', 'moved'),
      genuine.subarray(0, -1),
      randomBytes(200),
      [],
    ];
    await tap.post(table.topic('report', ana.key), table.letter('report', 'x', newKeys(), ana.key));
    for (const bytes of bad) await tap.post(table.topic('board'), bytes);

    await until(() => expect(tap.on(table.topic('board')).slice(7)).toEqual([genuine]));
    const late = table.watcher();
    await until(() => expect(late.heard).toEqual(['true']));
    expect(ana.heard).toEqual(['true']);
    expect(referee.heard).toEqual([]);
  });

  it('passes on a replayed board, but its writer takes it for no rival', async () => {
    const { table, tap } = await setUp();
    const [referee, watcher] = [table.referee(), table.watcher()];
    for (const turn of [1, 2]) {
      referee.line.say(turn);
      await until(() => expect(watcher.heard.at(-1)).toBe(turn));
    }
    await tap.post(table.topic('board'), tap.on(table.topic('board'))[0]);
    await until(() => expect(watcher.heard).toEqual([1, 2, 1, 2]));
    expect(referee.heard).toEqual([]);
  });

  it('publishes nothing until the listener has finished with what its topic held', async () => {
    const { table, tap } = await setUp();
    await tap.post(table.topic('board'), table.letter('board', 'last night'));
    await until(() => expect(tap.seen).toHaveLength(1));
    let finish;
    const referee = table.referee({ onLetter: () => new Promise((done) => (finish = done)) });
    referee.line.say('too soon');
    await until(() => expect(referee.state).toEqual({ isLive: true }));
    await pause(300);
    expect(referee.heard).toEqual(['last night']);
    expect(tap.on(table.topic('board'))).toHaveLength(1);

    const watcher = table.watcher();
    await until(() => expect(watcher.heard).toHaveLength(1));
    referee.line.say('tonight');
    finish();
    await until(() => expect(watcher.heard).toEqual(['last night', 'tonight']));
  });

  it('leaves a rival’s report standing if the listener closes the line', async () => {
    const { table, tap } = await setUp();
    const keys = newKeys();
    const [referee, first] = [table.referee(), table.player(keys)];
    first.line.say('first');
    await until(() => expect(referee.heard).toEqual(['first']));
    const second = table.player(keys, { onLetter: () => second.line.close() });
    second.line.say('second');
    await until(() => expect(second.letters).toEqual(referee.letters));
    await second.line.close();
    await pause(300);
    expect(tap.on(table.topic('report', keys.public))).toHaveLength(1);
    await until(() => expect(referee.present.players).toEqual([keys.public]));
  });

  it('says when a record is too large, and carries on', async () => {
    const { table } = await setUp();
    const [referee, watcher] = [table.referee(), table.watcher()];
    referee.line.say(noise(90_000));
    const problem = expect.stringContaining('more than a relay carries');
    await until(() => expect(referee.state).toEqual({ isLive: true, problem }));
    const large = noise(80_000);
    referee.line.say(large);
    await until(() => expect(watcher.heard.includes(large)).toBe(true));
    await until(() => expect(referee.state).toEqual({ isLive: true }));
  });

  it('leaves its farewell and goes, even straight after opening', async () => {
    const { table } = await setUp();
    const [referee, ana] = [table.referee(), table.player()];
    await until(() => expect(referee.present?.players).toEqual([ana.key]));
    await ana.line.close('left');
    await until(() => expect([referee.heard, referee.present.players]).toEqual([['left'], []]));
    await referee.line.close();
    await table.referee().line.close('stopped');

    const late = table.watcher();
    await until(() => expect(late.heard).toEqual(['stopped']));
    await until(() => expect(late.present).toEqual({ referee: false, players: [], watchers: 1 }));
  });

  it('shows a lost phone as away, whatever is posted in its name', async () => {
    const { relay, table, tap } = await setUp();
    const network = await networkTo(relay);
    const [referee, ana] = [table.referee(), table.player(newKeys(), { relays: [network.url] })];
    await until(() => expect(referee.present?.players).toEqual([ana.key]));
    network.cut();
    await until(() => expect(referee.present.players).toEqual([]));

    const topic = table.topic('here', ana.key);
    const fakes = [tap.on(topic)[0], tap.on(table.topic('here'))[0], randomBytes(57)];
    for (const bytes of fakes) await tap.post(topic, bytes);
    await until(() => expect(tap.on(topic)).toHaveLength(2 + fakes.length));
    table.watcher();
    await until(() => expect(referee.present.watchers).toBe(1));
    expect(referee.present.players).toEqual([]);
  });

  it('is present again after a late will', async () => {
    const { table, tap } = await setUp();
    const [referee, ana] = [table.referee(), table.player()];
    const topic = table.topic('here', ana.key);
    await until(() => expect(tap.on(topic)).toHaveLength(1));
    await tap.post(topic, []);
    await until(() => expect(tap.on(topic)).toHaveLength(3));
    await pause(100);
    await until(() => expect(referee.present.players).toEqual([ana.key]));
  });

  it('finds a dead connection out when the page is shown again', async () => {
    const { relay, table } = await setUp();
    const network = await networkTo(relay);
    const referee = table.referee();
    vi.stubGlobal('document', new EventTarget());
    const ana = table.player(newKeys(), { relays: [network.url] });
    await until(() => expect(ana.present?.referee).toBe(true));
    network.freeze();
    referee.line.say('while asleep');
    ana.line.say('into the void');
    document.dispatchEvent(new Event('visibilitychange'));

    // Left to the keepalive, this would take 15 seconds.
    await vi.waitFor(() => expect(network.pairs).toHaveLength(2), 7000);
    await until(() => {
      expect([ana.heard, referee.heard]).toEqual([['while asleep'], ['into the void']]);
      expect(referee.present.players).toEqual([ana.key]);
    });
  });

  it('says that the relay is down, and fills it again when it is back', async () => {
    const { relay, table } = await setUp();
    const [referee, ana] = [table.referee(), table.player()];
    referee.line.say('board');
    await until(() => expect(ana.heard).toEqual(['board']));
    await relay.stop();
    ana.line.say('meanwhile');
    const problem = `The relay at 127.0.0.1:${relay.port} is down or out of reach. Trying again.`;
    await until(() => expect(ana.state).toEqual({ isLive: false, problem }));

    await relayOf(kind, relay.port);
    const late = table.watcher();
    await until(() => {
      expect([late.heard, referee.heard]).toEqual([['board'], ['meanwhile']]);
      expect(late.present).toEqual({ referee: true, players: [ana.key], watchers: 1 });
      expect(ana.state).toEqual({ isLive: true });
    });
    expect(ana.heard).toEqual(['board']);
  });

  it('uses two relays at once, hears a letter once, and lives on with one', async () => {
    const [one, another] = [await relayOf(kind), await relayOf(kind)];
    const table = tableOn(one, another);
    const [referee, ana] = [table.referee(), table.player()];
    const watchers = [one, another].map(({ url }) => table.watcher({ relays: [url] }));
    await until(() => expect(ana.present?.watchers).toBe(2));
    referee.line.say(1);
    await until(() => expect(watchers.map(({ heard }) => heard)).toEqual([[1], [1]]));

    await one.stop();
    referee.line.say(2);
    const problem = expect.stringContaining(`:${one.port} is down`);
    await until(() => expect([ana.heard, ana.state]).toEqual([[1, 2], { isLive: true, problem }]));
    expect(ana.present).toEqual({ referee: true, players: [ana.key], watchers: 1 });
  });
});
