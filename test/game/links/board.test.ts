import { beforeEach, describe, expect, it } from 'vitest';
import { previewJoin } from '../../../src/game/links/join';
import { previewOwnBoard } from '../../../src/game/links/own-board';
import { EVERY_TABLE, startersFor } from '../../support/phone';
import { seededDie } from '../../support/seeded';
import { bloody, fightOf, rollOut, seedTheApp } from './fights';
import { BASE, linkedPhone, opened } from './linked';

let referee;
let player;
beforeEach(async () => {
  seedTheApp(1);
  [referee, player] = [await linkedPhone(), await linkedPhone()];
});

const npcsOf = (id) => referee.refereed(id).fight.fighters.filter(({ kind }) => kind === 'npc');

/** As if a board had been shared five times in each of 99 turns. */
async function skipToTurn100(id) {
  const encounter = referee.snapshot.encounters.get(id);
  await referee.plant('encounters', { ...encounter, clock: { turn: 99 } });
  await referee.tap({ type: 'newTurn', id, turn: 99 });
  await referee.tap({
    type: 'rollFor',
    id,
    turn: referee.snapshot.encounters.get(id).clock.turn,
    who: 'everyone',
  });
  await referee.plant('sent', { id, rev: 495, stamp: 0 });
  const heard = encounter.seats.map((seat, index) => ({ id: seat.id, rev: 90 + index, stamp: 0 }));
  await referee.plant('taken', ...heard);
}

describe.each(EVERY_TABLE)('under %s in %s', (...table) => {
  it.for([
    { players: 5, npcs: 8, limit: 1000 },
    { players: 6, npcs: 20, limit: 1900 },
  ])('fits $players players and $npcs NPCs in $limit characters', async (size, { annotate }) => {
    const id = await fightOf(referee, table, size);
    const first = await referee.share('board', id);
    await bloody(referee, id, seededDie(2));
    await skipToTurn100(id);
    const last = await referee.share('board', id);

    const { turn, players, npcs } = opened(last).board;
    expect([BASE.length, turn, players.length, npcs.length]).toEqual([
      40,
      100,
      size.players,
      size.npcs,
    ]);
    expect(Math.max(first.length, last.length)).toBeLessThanOrEqual(size.limit);
    await annotate(`${first.length} characters at turn 1, ${last.length} at turn 100`);
  });

  it('fits an attack in 200 characters', async ({ annotate }) => {
    const id = await fightOf(referee, table, { players: 5, npcs: 8 });
    const own = await player.createPlayer((await startersFor(table[0])).sample, table[0]);
    await player.openBoard(await referee.share('board', id));
    const { attempt } = rollOut(player.sceneOf(own), 'attack', { metres: 5 }, (sides) => sides - 1);
    const { seq, shot } = await player.tap(attempt);

    const url = await player.share('attack', seq);
    expect(opened(url).attack).toMatchObject(shot);
    expect(url.length).toBeLessThanOrEqual(200);
    await annotate(`${url.length} characters`);
  });

  it('makes the same link whatever the NPCs’ numbers, wounds and initiative', async () => {
    const id = await fightOf(referee, table, { players: 5, npcs: 8 });
    const before = await referee.share('board', id);
    const die = seededDie(4);
    for (const { id: npc, sheet } of npcsOf(id)) {
      const stats = Object.fromEntries(Object.keys(sheet.stats).map((stat) => [stat, 8 + die(9)]));
      const changed = { ...sheet, stats, skills: [], armour: [], notes: 'A traitor' };
      await referee.edit('characters', npc, (own) => ({ ...own, sheet: changed }));
      const scene = referee.sceneOf(npc);
      const [{ mark }] = scene.damage.tracks(scene);
      for (const [action, values] of [
        ['initiative', {}],
        [mark.id, { box: 1 }],
        ['next', {}],
      ]) {
        const rolled = rollOut(referee.sceneOf(npc), action, values, die);
        if (rolled) await referee.tap(rolled.attempt);
      }
    }
    expect(await referee.share('board', id)).toBe(before);
  });
});

it('shows nothing of a hidden NPC, not even that it came or moved', async () => {
  const id = await fightOf(referee, ['fnff3', 'hex'], { players: 5, npcs: 8 });
  const before = await referee.share('board', id);
  const starter = { ...(await startersFor('fnff3')).sample, name: 'Sniper' };
  await referee.tap({
    type: 'seatCopies',
    encounterId: id,
    starter,
    count: 1,
    kind: 'npc',
    hidden: true,
  });
  await referee.tap({ type: 'placeTheRest', encounterId: id });
  await referee.tap({
    type: 'rollFor',
    id,
    turn: referee.snapshot.encounters.get(id).clock.turn,
    who: 'NPCs',
  });
  expect(await referee.share('board', id)).toBe(before);

  const sniper = npcsOf(id).at(-1).id;
  await referee.tap({ type: 'setHidden', encounterId: id, id: sniper, hidden: false });
  const { rev, npcs, map } = opened(await referee.share('board', id)).board;
  expect([rev, npcs.at(-1)]).toEqual([2, { id: sniper, name: 'Sniper' }]);
  expect(map.tokens).toHaveProperty(sniper);
});

it('leaves undo to the fight, and shares an undo as news', async () => {
  const id = await referee.openSample();
  await player.openBoard(await referee.share('board', id));
  await referee.tap({ type: 'newTurn', id, turn: 1 });
  await player.openBoard(await referee.share('board', id));

  await referee.undo();
  expect(await player.openBoard(await referee.share('board', id))).toBe('newer');
  expect(player.snapshot.boards.get(id)).toMatchObject({ turn: 1, rev: 3 });
});

it('refuses an old board, and takes one again after its undo', async () => {
  const id = await referee.openSample();
  const first = await referee.share('board', id);
  await referee.tap({ type: 'newTurn', id, turn: 1 });
  const second = await referee.share('board', id);
  await player.openBoard(first);
  await player.openBoard(second);

  const before = player.records();
  await expect(player.tap({ type: 'join', board: opened(first).board })).rejects.toThrow('is old');
  expect(player.records()).toEqual(before);
  await player.undo();
  expect(player.snapshot.boards.get(id)).toMatchObject({ turn: 1, rev: 1 });
  expect(await player.openBoard(second)).toBe('newer');
});

it('lets a player pass the board on unchanged', async () => {
  const id = await referee.openSample();
  const url = await referee.share('board', id);
  await player.openBoard(url);
  expect(await player.share('board', id)).toBe(url);
});

it('previews a switch of rules, and leaves the player’s condition alone', async () => {
  const { board } = opened(await referee.share('board', await referee.openSample('classic')));
  const own = await player.createPlayer((await startersFor('fnff3')).sample);
  await player.act(own, 'mark', { box: 3 });
  const condition = player.snapshot.conditions.get(own);

  const { candidates } = previewJoin(player.snapshot, board);
  expect(candidates[0].switches).toContainEqual({
    label: 'Damage rules',
    from: 'FNFF the Third',
    to: 'Classic FNFF',
  });
  await player.tap({ type: 'join', board, characterId: own });
  expect(player.sceneOf(own).table.damage).toBe('classic');
  expect(player.snapshot.conditions.get(own)).toEqual(condition);
  await player.undo();
  expect(player.sceneOf(own).table.damage).toBe('fnff3');
});

it('gives a joined player the others to shoot at, but not their own stand-in', async () => {
  const id = await referee.openSample();
  const own = await player.createPlayer((await startersFor('fnff3')).sample);
  await player.openBoard(await referee.share('board', id));
  const names = player.sceneOf(own).strangers.map(({ name }) => name);
  expect([names.length, names[0], names.includes('Vesper')]).toEqual([12, 'Ganger 1', false]);

  await referee.tap({ type: 'endEncounter', id });
  await player.openBoard(await referee.share('board', id));
  expect(player.sceneOf(own).strangers).toBeUndefined();
});

describe('a referee restored from an old backup', () => {
  async function restored() {
    const id = await referee.openSample();
    const backup = referee.snapshot;
    for (const turn of [1, 2]) {
      await referee.tap({ type: 'newTurn', id, turn: turn });
      await player.openBoard(await referee.share('board', id));
    }
    await referee.goBackTo(backup);
    return { id, board: opened(await player.share('board', id)).board };
  }

  it.each([
    ['mine', 1],
    ['theirs', 3],
  ])('goes above the players’ board on keeping %s', async (keep, turn) => {
    const { id, board } = await restored();
    expect(previewOwnBoard(referee.snapshot, board)).toEqual({
      standing: 'newer',
      differences: [{ label: 'Turn', from: '1', to: '3' }],
    });
    await referee.tap({ type: 'settleOwnBoard', board, keep });
    await player.openBoard(await referee.share('board', id));
    expect(player.snapshot.boards.get(id)).toMatchObject({ turn, rev: 3 });
  });
});
