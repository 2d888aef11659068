import { describe, expect, it } from 'vitest';
import { boardLink } from '../../../src/exchange/links/send';
import { callsForReport, heard } from '../../../src/exchange/posts';
import { previewJoin } from '../../../src/game/sharing/join';
import { catchingUp } from '../../../src/game/sharing/own-board';
import { gistOf } from '../../../src/game/sharing/report';
import { opened, shareBoard, spareKeys, take, urlFor } from '../../exchange/links/by-link';
import { EVERY_TABLE, newPhone, startersFor } from '../../support/phone';
import { seededDie } from '../../support/seeded';
import { bloody, fightOf, oneMoreWound, rollOut, seedTheApp } from '../links/fights';
import { roll, tableOf } from './table';

const boardOn = ({ snapshot }) => snapshot.boards.get(snapshot.phone.fight).board;

describe.each(EVERY_TABLE)('under %s in %s', (...rules) => {
  it('fits 6 hurt players and 20 NPCs in a link that chat apps leave whole', async () => {
    seedTheApp(1);
    const referee = await newPhone();
    const id = await fightOf(referee, rules, { players: 6, npcs: 20 });
    await bloody(referee, id, seededDie(2));
    const url = await shareBoard(referee, id);
    const { players, npcs } = opened(url).board;
    expect([players.length, npcs.length]).toEqual([6, 20]);
    expect(url.length).toBeLessThanOrEqual(2000);
  });

  it('is the same whatever the NPCs’ numbers, wounds and coming actions', async () => {
    const table = await tableOf(['Kit'], ...rules);
    const { referee } = table;
    // The pool needs no roll, so new numbers move the go. That much is called aloud.
    const go = rules.includes('pool') && { moment: 0, heading: '', now: [], next: [] };
    const shown = async () => gistOf({ ...(await table.board()), ...go });
    const before = await shown();
    const die = seededDie(4);
    for (const { id, sheet } of table.fight.fighters.filter(({ kind }) => kind === 'npc')) {
      const stats = Object.fromEntries(Object.keys(sheet.stats).map((stat) => [stat, 8 + die(9)]));
      const changed = { ...sheet, stats, skills: [], armour: [], notes: 'A traitor' };
      await referee.edit('characters', id, (own) => ({ ...own, sheet: changed }));
      await roll(referee, id, ...oneMoreWound(referee.sceneOf(id)), die);
      const rolled = rollOut(referee.sceneOf(id), 'initiative', {}, die);
      await referee.tap(rolled.attempt);
    }
    expect(await shown()).toBe(before);
  });
});

describe('a hidden NPC', () => {
  it('leaves no trace when it comes or moves', async () => {
    const table = await tableOf(['Kit'], 'fnff3', 'hex');
    const before = gistOf(await table.board());
    await table.add({ ...(await startersFor('fnff3')).sample, name: 'Sniper' }, 1, {
      hidden: true,
    });
    await table.referee.tap({ type: 'placeTheRest', encounterId: table.id });
    expect(gistOf(await table.board())).toBe(before);

    await table.hide('Sniper', false);
    const { npcs, map } = await table.board();
    expect(npcs.at(-1)).toEqual({ id: table.named('Sniper').id, name: 'Sniper' });
    expect(map.tokens).toHaveProperty(npcs.at(-1).id);
  });

  it('leaves no gap in the numbering, and renames nobody when it is revealed', async () => {
    const table = await tableOf([]);
    const ids = [1, 2, 3].map((number) => table.named(`Ganger ${number}`).id);
    const names = async () =>
      Object.fromEntries((await table.board()).npcs.map(({ id, name }) => [ids.indexOf(id), name]));
    await table.hide('Ganger 2');
    expect(await names()).toEqual({ 0: 'Ganger 1', 2: 'Ganger 2' });
    await table.hide('Ganger 2', false);
    expect(await names()).toEqual({ 0: 'Ganger 1', 2: 'Ganger 2', 1: 'Ganger 3' });
  });

  it('grapples unnamed', async () => {
    const table = await tableOf([], 'classic', 'plain');
    const [holder, held] = table.fight.fighters;
    await table.hide(holder.name);
    const grip = { id: 'grappled', name: 'Grappled', bonuses: [], isShown: true, by: holder.id };
    await table.referee.plant('conditions', {
      id: held.id,
      state: { ...held.condition, effects: [grip] },
    });
    const [{ effects }] = (await table.board()).npcs;
    expect(effects).toEqual([{ id: 'grappled', name: 'Grappled', by: 'referee' }]);
  });

  it('cannot leave its name on a player by facing them down', async () => {
    const table = await tableOf(['Kit'], 'classic', 'plain');
    const [kit] = table.players;
    const target = table.named('Ganger 1').id;
    await table.hide('Ganger 1');
    const dice = [2, 9];
    const facing = roll(table.referee, kit.id, 'facedown', { target }, () => dice.shift());
    await expect(facing).rejects.toThrow('Reveal them first');
  });

  it('attacks unnamed', async () => {
    const table = await tableOf(['Kit']);
    const [{ id: target }] = table.players;
    const { id } = table.named('Ganger 1');
    await table.hide('Ganger 1');
    await roll(table.referee, id, 'attack', { target, band: 'pointBlank' });
    const board = await table.board();
    expect(board.incoming).toMatchObject([{ targetId: target }]);
    expect(JSON.stringify(board)).not.toContain(id);
  });
});

it('carries the referee’s undo as news', async () => {
  const table = await tableOf(['Kit']);
  const [kit] = table.players;
  await table.newTurn();
  await kit.hear();
  expect(kit.scene.clock.turn).toBe(2);
  await table.referee.undo();
  await kit.hear();
  expect(kit.scene.clock.turn).toBe(1);
});

it('is refused once the phone has a later one', async () => {
  const table = await tableOf(['Kit']);
  const [kit] = table.players;
  const first = await shareBoard(table.referee, table.id);
  await table.newTurn();
  await kit.hear();
  const before = kit.phone.records();
  await expect(take(kit.phone, first)).rejects.toThrow('is old');
  expect(kit.phone.records()).toEqual(before);
});

it('is passed on by a player just as it came', async () => {
  const { referee, id, players } = await tableOf(['Kit']);
  const [{ phone }] = players;
  const url = await shareBoard(referee, id);
  await take(phone, url);
  expect(urlFor(boardLink(phone.snapshot, phone.snapshot.phone.fight))).toBe(url);
});

it('previews a switch of rules, and leaves the player’s condition alone', async () => {
  const { referee, id } = await tableOf([], 'classic', 'plain');
  const player = await newPhone();
  const own = await player.createPlayer((await startersFor('fnff3')).sample);
  await player.act(own, 'mark', { box: 3 });
  const condition = player.snapshot.conditions.get(own);
  const url = await shareBoard(referee, id);
  const { board, key } = opened(url);
  await player.store.loadRules([board.table]);

  const [{ switches }] = previewJoin(player.snapshot, { board, referee: key }).candidates;
  expect(switches).toContainEqual({
    label: 'Damage rules',
    from: 'FNFF the Third',
    to: 'Classic FNFF',
  });
  await take(player, url);
  expect(player.sceneOf(own).table.damage).toBe('classic');
  expect(player.snapshot.conditions.get(own)).toEqual(condition);
  await player.undo();
  expect(player.sceneOf(own).table.damage).toBe('fnff3');
});

it('leaves nothing to undo but the joining, on a phone with no character', async () => {
  const table = await tableOf([]);
  const url = await shareBoard(table.referee, table.id);
  const { board, key } = opened(url);
  const phone = await newPhone();
  const door = { referee: key, relays: ['ws://localhost/relay'], secret: 'secret' };
  await phone.tap({ type: 'join', door, role: 'player', keys: spareKeys() });
  await phone.tap({ type: 'takeBoard', board });
  expect(boardOn(phone).name).toBe('Encounter 1');
  expect(phone.snapshot.steps.map(({ label }) => label)).toEqual(['Joined a live table']);
});

it('gives a joined player the others to shoot at, but not their own stand-in', async () => {
  const [referee, player] = [await newPhone(), await newPhone()];
  const id = await referee.openSample();
  const own = await player.createPlayer((await startersFor('fnff3')).sample);
  await take(player, await shareBoard(referee, id));
  const names = player.sceneOf(own).strangers.map(({ name }) => name);
  expect([names.length, names[0], names.includes('Vesper')]).toEqual([12, 'Ganger 1', false]);

  await referee.tap({ type: 'endEncounter', id });
  await take(player, await shareBoard(referee, id));
  expect(player.sceneOf(own).strangers).toBeUndefined();
});

it('tells a player from their stand-in on paper', async () => {
  const table = await tableOf(['Vesper']);
  await table.add((await startersFor('fnff3')).sample, 1, { kind: 'player' });
  await table.referee.edit('characters', table.fight.fighters.at(-1).id, (one) => ({
    ...one,
    name: 'Vesper',
  }));
  const names = (await table.board()).players.map(({ name }) => name);
  expect(names.sort()).toEqual(['Vesper', 'Vesper (on paper)']);
});

describe('a referee restored from an old backup', () => {
  it('gets a fresh report for a stale board, which their own late one does not', async () => {
    const table = await tableOf(['Kit']);
    const [kit] = table.players;
    const [backup, late] = [table.referee.backup(), await table.board()];
    for (const _turn of [1, 2, 3, 4]) await table.newTurn();
    await kit.hear();
    table.referee = await newPhone();
    await table.referee.restore(backup);

    const { snapshot } = kit.phone;
    const { id, referee } = snapshot.boards.get(late.id);
    const post = { id, invitation: { referee }, role: { as: 'player' } };
    const letters = [late, await table.board()].map((content) => ({
      kind: 'board',
      signer: referee,
      content,
    }));
    expect(letters.map((letter) => heard(snapshot, post, letter))).toEqual([undefined, undefined]);
    expect(letters.map((letter) => callsForReport(snapshot, post, letter))).toEqual([false, true]);
  });

  it.each([
    ['their own turn', false, 1],
    ['the players’ turn', true, 3],
  ])('takes over at %s', async (_, catchesUp, turn) => {
    const table = await tableOf(['Kit']);
    const [kit] = table.players;
    const backup = table.referee.backup();
    for (const _turn of [1, 2]) await table.newTurn();
    await kit.hear();
    const board = boardOn(kit.phone);

    table.referee = await newPhone();
    await table.referee.restore(backup);
    await kit.report();
    await expect(table.board()).rejects.toThrow('Another phone has spoken');
    expect(catchingUp(table.referee.snapshot, board)).toEqual([
      { label: 'Turn', from: '1', to: '3' },
    ]);
    await table.referee.tap({ type: 'takeOverTable', board: catchesUp ? board : undefined });
    await kit.hear();
    expect(kit.scene.clock.turn).toBe(turn);
  });
});
