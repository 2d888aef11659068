import { beforeEach, describe, expect, it } from 'vitest';
import { seededDie } from '../../support/seeded';
import { bloody, fightOf, rollOut, seedTheApp } from './fights';
import { BASE, EVERY_TABLE, newPhone, opened, startersFor } from './phones';

const referee = await newPhone();
const player = await newPhone();
beforeEach(async () => {
  seedTheApp(1);
  await Promise.all([referee.wipe(), player.wipe()]);
});

const npcsOf = async (id) =>
  (await referee.refereed(id)).fight.fighters.filter(({ kind }) => kind === 'npc');

/** As if a board had been shared five times in each of 99 turns. */
async function skipToTurn100(id) {
  const encounter = await referee.get('encounters', id);
  await referee.plant('encounters', { ...encounter, clock: { turn: 99 } });
  await referee.tap(referee.newTurn(id, 99));
  await referee.tap(referee.rollFor(id, 'everyone'));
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
    const { attempt } = rollOut(
      await player.sceneOf(own),
      'attack',
      { metres: 5 },
      (sides) => sides - 1,
    );
    const { seq, shot } = await player.tap(player.perform(attempt));

    const url = await player.share('attack', seq);
    expect(opened(url).attack).toMatchObject(shot);
    expect(url.length).toBeLessThanOrEqual(200);
    await annotate(`${url.length} characters`);
  });

  it('makes the same link whatever the NPCs’ numbers, wounds and initiative', async () => {
    const id = await fightOf(referee, table, { players: 5, npcs: 8 });
    const before = await referee.share('board', id);
    const die = seededDie(4);
    for (const { id: npc, sheet } of await npcsOf(id)) {
      const stats = Object.fromEntries(Object.keys(sheet.stats).map((stat) => [stat, 8 + die(9)]));
      const changed = { ...sheet, stats, skills: [], armour: [], notes: 'A traitor' };
      await referee.tap(referee.editCharacter(npc, 'all', (own) => ({ ...own, sheet: changed })));
      const scene = await referee.sceneOf(npc);
      const [{ mark }] = scene.damage.tracks(scene);
      for (const [action, values] of [
        ['initiative', {}],
        [mark.id, { box: 1 }],
        ['next', {}],
      ]) {
        const rolled = rollOut(await referee.sceneOf(npc), action, values, die);
        if (rolled) await referee.tap(referee.perform(rolled.attempt));
      }
    }
    expect(await referee.share('board', id)).toBe(before);
  });
});

it('shows nothing of a hidden NPC, not even that it came or moved', async () => {
  const id = await fightOf(referee, ['fnff3', 'hex'], { players: 5, npcs: 8 });
  const before = await referee.share('board', id);
  const starter = { ...(await startersFor('fnff3')).sample, name: 'Sniper' };
  await referee.tap(referee.seatCopies(id, { starter, count: 1, kind: 'npc', hidden: true }));
  await referee.tap(referee.placeTheRest(id));
  await referee.tap(referee.rollFor(id, 'NPCs'));
  expect(await referee.share('board', id)).toBe(before);

  const sniper = (await npcsOf(id)).at(-1).id;
  await referee.tap(referee.setHidden(id, sniper, false));
  const { rev, npcs, map } = opened(await referee.share('board', id)).board;
  expect([rev, npcs.at(-1)]).toEqual([2, { id: sniper, name: 'Sniper' }]);
  expect(map.tokens).toHaveProperty(sniper);
});

it('leaves undo to the fight, and shares an undo as news', async () => {
  const id = await referee.openSample();
  await player.openBoard(await referee.share('board', id));
  await referee.tap(referee.newTurn(id, 1));
  await player.openBoard(await referee.share('board', id));

  expect(await referee.undo()).toBe('Turn 2 began');
  expect(await player.openBoard(await referee.share('board', id))).toBe('newer');
  expect(await player.get('boards', id)).toMatchObject({ turn: 1, rev: 3 });
});

it('refuses an old board, and takes one again after its undo', async () => {
  const id = await referee.openSample();
  const first = await referee.share('board', id);
  await referee.tap(referee.newTurn(id, 1));
  const second = await referee.share('board', id);
  await player.openBoard(first);
  await player.openBoard(second);

  const before = await player.records();
  await expect(player.tap(player.join(opened(first).board))).rejects.toThrow('is old');
  expect(await player.records()).toEqual(before);
  await player.undo();
  expect(await player.get('boards', id)).toMatchObject({ turn: 1, rev: 1 });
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
  await player.tap(player.perform({ actorId: own, actionId: 'mark', values: { box: 3 } }));
  const condition = await player.get('conditions', own);

  const { candidates } = await player.look((reader) => player.previewJoin(reader, board));
  expect(candidates[0].switches).toContainEqual({
    label: 'Damage rules',
    from: 'FNFF the Third',
    to: 'Classic FNFF',
  });
  await player.tap(player.join(board, own));
  expect((await player.sceneOf(own)).table.damage).toBe('classic');
  expect(await player.get('conditions', own)).toEqual(condition);
  await player.undo();
  expect((await player.sceneOf(own)).table.damage).toBe('fnff3');
});

it('gives a joined player the others to shoot at, but not their own stand-in', async () => {
  const id = await referee.openSample();
  const own = await player.createPlayer((await startersFor('fnff3')).sample);
  await player.openBoard(await referee.share('board', id));
  const names = (await player.sceneOf(own)).strangers.map(({ name }) => name);
  expect([names.length, names[0], names.includes('Vesper')]).toEqual([12, 'Ganger 1', false]);

  await referee.tap(referee.endEncounter(id));
  await player.openBoard(await referee.share('board', id));
  expect((await player.sceneOf(own)).strangers).toBeUndefined();
});

describe('a referee restored from an old backup', () => {
  async function restored() {
    const id = await referee.openSample();
    const backup = await referee.records();
    for (const turn of [1, 2]) {
      await referee.tap(referee.newTurn(id, turn));
      await player.openBoard(await referee.share('board', id));
    }
    await referee.restore(backup);
    return { id, board: opened(await player.share('board', id)).board };
  }

  it.each([
    ['mine', 1],
    ['theirs', 3],
  ])('goes above the players’ board on keeping %s', async (keep, turn) => {
    const { id, board } = await restored();
    expect(await referee.look((reader) => referee.previewOwnBoard(reader, board))).toEqual({
      standing: 'newer',
      differences: [{ label: 'Turn', from: '1', to: '3' }],
    });
    await referee.tap(referee.settleOwnBoard(board, keep));
    await player.openBoard(await referee.share('board', id));
    expect(await player.get('boards', id)).toMatchObject({ turn, rev: 3 });
  });
});
