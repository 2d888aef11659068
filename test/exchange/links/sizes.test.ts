// The figures of docs/link-format.md. `--reporter=verbose` prints them.
import { beforeEach, describe, expect, it } from 'vitest';
import { PUBLIC_RELAYS, secretFrom } from '../../../src/exchange/invitation';
import { attackLink, invitationLink } from '../../../src/exchange/links/send';
import { hostOf } from '../../../src/game/sharing/hosting';
import { bloody, fightOf, rollOut, seedTheApp } from '../../game/links/fights';
import { EVERY_TABLE, newPhone, startersFor } from '../../support/phone';
import { seededDie } from '../../support/seeded';
import {
  BASE,
  joinByLink,
  opened,
  shareBoard,
  shareReport,
  spareKeys,
  take,
  urlFor,
} from './by-link';

let referee;
let player;
beforeEach(async () => {
  seedTheApp(1);
  [referee, player] = [await newPhone(), await newPhone()];
});

const highRoll = (sides) => sides - 1;

/** After 20,000 commits, with every player on a phone of their own, and the latest six results. */
async function skipToTurn100(id) {
  const { encounter, fight } = referee.refereed(id);
  const players = fight.fighters.filter(({ kind }) => kind === 'player');
  const npcs = fight.fighters.filter(({ kind }) => kind === 'npc');
  const news = npcs.slice(0, 6).map((npc, at) => ({
    targetId: npc.id,
    byId: players[at % players.length].id,
    ...(at % 2 ? { result: 'miss' } : { result: 'wound', where: 'torso' }),
  }));
  await referee.plant('encounters', { ...encounter, clock: { turn: 99 }, news });
  await referee.tap({ type: 'newTurn', id, turn: 99 });
  await referee.tap({ type: 'rollFor', id, turn: 100, who: 'everyone' });
  for (const keys of referee.snapshot.keys.values()) {
    await referee.plant('keys', { ...keys, rev: 20_000 });
  }
  for (const [at, { id }] of players.entries()) {
    const key = spareKeys().public;
    await referee.plant('characters', { ...referee.snapshot.characters.get(id), kind: 'guest' });
    await referee.plant('guests', { id, key, rev: 3000 + 137 * at, writer: key.slice(0, 11) });
  }
}

describe.each(EVERY_TABLE)('under %s in %s', (...table) => {
  const [damage] = table;

  it.for([
    { players: 5, npcs: 8, limit: 1000 },
    { players: 6, npcs: 20, limit: 1900 },
  ])('fits $players players and $npcs NPCs in $limit characters', async (size, { annotate }) => {
    const id = await fightOf(referee, table, size);
    const first = await shareBoard(referee, id);
    await bloody(referee, id, seededDie(2));
    await skipToTurn100(id);
    const last = await shareBoard(referee, id);

    const { clock, players, npcs } = opened(last).board;
    expect([BASE.length, clock.turn]).toEqual([40, 100]);
    expect({ players: players.length, npcs: npcs.length, limit: size.limit }).toEqual(size);
    await annotate(`${first.length} characters at turn 1, ${last.length} at turn 100`);
    expect(Math.max(first.length, last.length)).toBeLessThanOrEqual(size.limit);
  });

  it('fits a report of a turn in 1,900 characters', async ({ annotate }) => {
    const id = await fightOf(referee, table, { players: 5, npcs: 8 });
    const { sample } = await startersFor(damage);
    const own = await joinByLink(referee, id, player, { ...sample, name: 'Zoë' }, damage);
    if (table[1] === 'hex') {
      const { map } = referee.refereed(id).encounter;
      const hex = Object.values(map.tokens).at(-1).hex + map.width;
      await referee.tap({ type: 'placeToken', encounterId: id, id: own, hex });
      await take(player, await shareBoard(referee, id));
    }
    for (const action of ['initiative', 'attack']) {
      const rolled = rollOut(player.sceneOf(own), action, { metres: 5 }, highRoll);
      if (rolled) await player.tap(rolled.attempt);
    }
    const url = await shareReport(player);
    expect(opened(url).report.deeds.at(-1).doing.shots).toHaveLength(1);
    await annotate(`${url.length} characters`);
    expect(url.length).toBeLessThanOrEqual(1900);
  });

  it('fits an attack at nobody in 200 characters', async ({ annotate }) => {
    const own = await player.createPlayer((await startersFor(damage)).sample, damage);
    const { attempt } = rollOut(player.sceneOf(own), 'attack', { metres: 5 }, highRoll);
    const entry = await player.tap(attempt);
    const url = urlFor(attackLink(player.snapshot, entry));
    expect(opened(url).attack).toMatchObject({ values: entry.shot.values, by: entry.who });
    await annotate(`${url.length} characters`);
    expect(url.length).toBeLessThanOrEqual(200);
  });
});

it('fits an invitation to three public relays in under 300 characters', async ({ annotate }) => {
  await shareBoard(referee, await referee.openSample());
  const relays = PUBLIC_RELAYS.map(({ url }) => url);
  const secret = secretFrom(crypto.getRandomValues(new Uint8Array(16)));
  await referee.tap({ type: 'goLive', relays, secret });
  const url = urlFor(invitationLink(referee.snapshot, hostOf(referee.snapshot)));
  expect(opened(url).invitation).toMatchObject({ relays, secret });
  await annotate(`${url.length} characters`);
  expect(url.length).toBeLessThan(300);
});
