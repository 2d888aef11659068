// Someone who has the table's link sends what no phone would, through this test's own relay.
import { randomBytes } from 'node:crypto';
import mqtt from 'mqtt';
import { keysFrom } from '../../src/exchange/keys';
import { readLink } from '../../src/exchange/links/link';
import { Seals, unpack } from '../../src/live/seals';
import { startRelay } from '../support/relays';
import { stored } from './support/links';
import {
  expect,
  expectHarm,
  expectOnAll,
  joinAsVesper,
  openTable,
  watchOnTv,
} from './support/live';
import { test, whenTestEnds } from './support/phone';
import { figure, openTab, tap } from './support/taps';

const OVERSIZED = 200_000;

/** It passes on more than a phone takes, as a public relay might. */
async function lenientRelay() {
  const limits = { messageBytes: 2 * OVERSIZED, packetBytes: 2 * OVERSIZED };
  const relay = await startRelay('built-in', 0, { limits });
  whenTestEnds(relay.stop);
  return `http://127.0.0.1:${relay.port}/`;
}

async function intruderWith(link) {
  const { invitation } = readLink(link).link;
  const keys = keysFrom(randomBytes(32));
  const seals = new Seals(invitation, keys);
  const client = await mqtt.connectAsync(invitation.relays[0], { reconnectPeriod: 0 });
  whenTestEnds(() => client.endAsync(true));
  const latest = {};
  client.on('message', (name, sealed) => {
    const topic = seals.topicNamed(name);
    latest[topic.kind] = { topic, sealed };
  });
  await client.subscribeAsync(
    ['board', 'report'].map((kind) => seals.nameOf({ kind, owner: '+' })),
  );
  await expect.poll(() => Object.keys(latest)).toHaveLength(2);
  return {
    latest,
    ownTopic: { kind: 'report', owner: keys.public },
    read: ({ topic, sealed }) => unpack(seals.openLetter(topic, sealed)).content,
    seal: (topic, content) => seals.sealLetter(topic, JSON.stringify(content)),
    post: (topic, bytes) =>
      client.publishAsync(seals.nameOf(topic), Buffer.from(bytes), { retain: true, qos: 1 }),
  };
}

/** A live report is for the referee's eyes alone, but anyone can read one that goes by link. */
async function reportOf(player, boardId) {
  await player.goto(player.url().replace(/#.*/, `#/share/report/${boardId}`));
  await expect(figure(player, 'Link')).toHaveValue(/#\/l\//);
  const { report } = readLink(await figure(player, 'Link').inputValue()).link;
  await tap(player, 'Close');
  await openTab(player, 'Play');
  return report;
}

/** Without the counts of commits, which rise when the latest board is heard again. */
async function contentsOf(phone) {
  return (await stored(phone)).map((record) => ({ ...record, rev: 0, seq: 0 }));
}

async function answersOn(phone) {
  return (await stored(phone)).find(({ board }) => board).board.answers;
}

test('forged, replayed, oversized and garbled messages change nothing', async ({
  page: referee,
}) => {
  const link = await openTable(referee, { url: await lenientRelay() });
  const vesper = await joinAsVesper(referee, link);
  const tv = await watchOnTv(referee, link);
  const all = [referee, vesper, tv];
  const intruder = await intruderWith(link);
  const old = { ...intruder.latest };
  const board = intruder.read(old.board);
  const unhurt = { ...(await reportOf(vesper, board.id)), rev: 9999 };

  await tap(referee, 'Skip to turn 2');
  await expectOnAll(all, 'Turn', '2');
  await tap(vesper, 'Box 3');
  await expectHarm(tv, 'Vesper', 3);
  // The table is at rest once the referee has heard that Vesper has the answer to her mark.
  for (const phone of [tv, vesper]) await expect.poll(() => answersOn(phone)).toEqual([]);
  const before = await Promise.all(all.map(contentsOf));

  const forged = { board: { ...board, rev: 9999, clock: { turn: 66 } }, report: unhurt };
  for (const [kind, { topic, sealed }] of Object.entries(old)) {
    for (const bytes of [
      intruder.seal(topic, forged[kind]),
      randomBytes(OVERSIZED),
      randomBytes(500),
      sealed.subarray(0, -1),
      sealed.map((byte, at) => (at === 40 ? byte ^ 1 : byte)),
      [],
      sealed,
    ]) {
      await intruder.post(topic, bytes);
    }
    // Its owner puts the latest back, after every phone has been sent the rest.
    await expect.poll(() => intruder.latest[kind].sealed.equals(sealed)).toBe(false);
  }

  // Under their own key they can only ask for Vesper's seat.
  for (const content of ['nonsense', { ...unhurt, deeds: 7 }, forged.board, unhurt]) {
    await intruder.post(intruder.ownTopic, intruder.seal(intruder.ownTopic, content));
  }
  await expect(referee.getByText('Vesper’s seat belongs to another phone.')).toBeVisible();
  expect(await Promise.all(all.map(contentsOf))).toEqual(before);

  await tap(referee, 'Keep them out', 'Skip to turn 3');
  await expectOnAll(all, 'Turn', '3');
  await tap(vesper, 'Box 4');
  await expectHarm(tv, 'Vesper', 4);
  await expectOnAll(all, 'Connection', /^Live/);
});
