// What players do to others, what is done to them, and Undo on both sides.
import { describe, expect, it } from 'vitest';
import { deedWords } from '../../../src/game/referee/summary';
import { openShots } from '../../../src/game/sharing/incoming';
import { waitingDeeds } from '../../../src/game/sharing/waiting';
import { hexName, neighbour } from '../../../src/rules/map/grid';
import { WALL } from '../../../src/rules/map/terrain';
import { oneMoreWound } from '../links/fights';
import { high, low, roll, tableOf } from './table';

const boxesOf = ({ condition }) => condition.wounds.fnff3?.boxes ?? 0;
const POINT_BLANK = { band: 'pointBlank', metres: 1 };

/** It is the first player's go. */
async function underWay(names, ...rules) {
  const table = await tableOf(names, ...rules);
  await table.rollInitiative();
  return [table, ...table.players];
}

describe('an attack on an NPC', () => {
  async function fired() {
    const [table, kit] = await underWay(['Kit']);
    await kit.roll('attack', { target: table.named('Ganger 1').id, luck: 2, ...POINT_BLANK });
    const spent = () => [kit.condition.luckSpent, kit.condition.roundsFired['heavy-pistol'] ?? 0];
    return { table, kit, spent };
  }

  it('is resolved once, however many reports hold it', async () => {
    const { table, kit, spent } = await fired();
    await kit.report();
    const ganger = table.named('Ganger 1');
    await kit.roll('mark', { box: 1 });
    await table.exchange();
    expect(table.named('Ganger 1')).toEqual(ganger);
    expect((await table.board()).news).toMatchObject([{ byId: kit.id, targetId: ganger.id }]);
    expect(spent()).toEqual([2, 1]);
  });

  it('is withdrawn by the player’s Undo until the referee has it', async () => {
    const { table, kit, spent } = await fired();
    await kit.phone.undo();
    await table.exchange();
    expect([(await table.board()).news, spent()]).toEqual([[], [0, 0]]);
  });

  it('counts after all where the Undo crossed with its answer', async () => {
    const { table, kit, spent } = await fired();
    await kit.report();
    await kit.phone.undo();
    await table.exchange();
    expect(spent()).toEqual([2, 1]);
  });

  it('is the referee’s to undo once it is answered, which gives back what it spent', async () => {
    const { table, kit, spent } = await fired();
    await table.exchange();
    await expect(kit.phone.undo()).rejects.toThrow('theirs to undo');
    await table.referee.undo();
    await table.exchange();
    expect([boxesOf(table.named('Ganger 1')), spent(), table.acting]).toEqual([
      0,
      [0, 0],
      [kit.id],
    ]);
  });

  it('waits for a word where the referee has entered a hit by hand since', async () => {
    const { table, kit } = await fired();
    await roll(table.referee, table.named('Ganger 1').id, 'hit', { total: 20, pf: 1 }, low);
    const ganger = table.named('Ganger 1');
    await kit.report();
    const [{ id, why }] = waitingDeeds(table.referee.snapshot);
    expect(why).toContain('by hand');
    await table.referee.tap({ type: 'decide', id, word: 'counted' });
    expect(table.named('Ganger 1').condition).toEqual(ganger.condition);
  });
});

it.each([
  ['fnff3', 'segments'],
  ['classic', 'plain'],
  ['quickDamage', 'pool'],
])('under %s and %s, a late attack costs no more than the referee’s Next did', async (...rules) => {
  const [table, kit] = await underWay(['Kit'], ...rules);
  const target = table.named('Ganger 1').id;
  await kit.roll('attack', { target, luck: 2, ...POINT_BLANK });
  await roll(table.referee, kit.id, 'next');
  const { place } = kit.seated;
  await kit.report();
  const [{ id }] = waitingDeeds(table.referee.snapshot);
  await table.referee.tap({ type: 'decide', id, word: 'count' });
  expect(kit.seated.place).toEqual(place);
  expect(table.encounter.news).toMatchObject([{ byId: kit.id, targetId: target }]);
});

it('charges a late shot on the map its 6 MP, since ending the attack was free', async () => {
  const [table, kit] = await underWay(['Kit'], 'classic', 'hex');
  await table.place('Kit', 0);
  await table.place('Ganger 1', 2);
  await roll(table.referee, kit.id, 'next');
  while (!table.acting.includes(kit.id)) await roll(table.referee, table.acting[0], 'next');
  await table.exchange();
  await kit.roll('attack', { target: table.named('Ganger 1').id, luck: 6 });
  await roll(table.referee, kit.id, 'next');
  await kit.report();
  const [{ id }] = waitingDeeds(table.referee.snapshot);
  await table.referee.tap({ type: 'decide', id, word: 'count' });
  expect(kit.seated.place.hex).toMatchObject({ phase: 'second', mpSpent: 6 });
});

describe('a paid defence under the pool', () => {
  async function evaded() {
    const [table, kit] = await underWay(['Kit'], 'quickDamage', 'pool');
    await roll(table.referee, table.named('Ganger 1').id, 'attack', { target: kit.id }, low);
    await table.exchange();
    await kit.takeShot();
    return { table, kit, spent: () => kit.seated.place.pool.spent };
  }

  it('costs its 2 beside the 4 of a Next that crossed with it, until it is undone', async () => {
    const { table, kit, spent } = await evaded();
    await roll(table.referee, kit.id, 'next');
    await table.exchange();
    expect(spent()).toBe(6);
    await roll(table.referee, kit.id, 'next');
    await kit.phone.undo();
    await table.exchange();
    expect(spent()).toBe(8);
  });

  it('stands in place of a wound that the referee has resolved, until it is undone', async () => {
    const { table, kit, spent } = await evaded();
    const [{ id, shot }] = openShots(table.referee.snapshot, kit.id);
    await roll(
      table.referee,
      kit.id,
      'hit',
      { ...shot.values, total: 40, stance: 'none' },
      low,
      id,
    );
    const marked = kit.seated.condition.wounds;
    expect(marked).not.toEqual({});
    await table.exchange();
    expect([spent(), kit.condition.wounds, kit.seated.condition.wounds]).toEqual([2, {}, {}]);
    await kit.phone.undo();
    await table.exchange();
    await table.exchange();
    expect([kit.condition.wounds, (await table.board()).incoming]).toEqual([marked, []]);
  });

  it('costs them once where the referee has resolved it too', async () => {
    const { table, kit, spent } = await evaded();
    await table.resolveFor(kit);
    await table.exchange();
    expect([spent(), table.encounter.news.length]).toEqual([2, 1]);
  });
});

describe('a hit on a player', () => {
  async function shotAt() {
    const [table, kit, bo] = await underWay(['Kit', 'Bo']);
    await kit.roll('attack', { target: bo.id, luck: 6, ...POINT_BLANK });
    await table.exchange();
    return { table, bo };
  }

  it('waits on their phone, and is then on the referee’s', async () => {
    const { table, bo } = await shotAt();
    expect([bo.shots.length, boxesOf(bo)]).toEqual([1, 0]);
    await bo.takeShot(low);
    await table.exchange();
    expect(boxesOf(bo)).toBeGreaterThan(0);
    expect([bo.shots, bo.seated.condition]).toEqual([[], bo.condition]);
  });

  it('can be resolved by the referee while they are away', async () => {
    const { table, bo } = await shotAt();
    await table.resolveFor(bo, low);
    const marked = boxesOf(bo.seated);
    await table.exchange();
    expect(marked).toBeGreaterThan(0);
    expect([bo.shots, boxesOf(bo), boxesOf(bo.seated)]).toEqual([[], marked, marked]);
  });

  it('counts once, as the player had it, where both resolved it', async () => {
    const { table, bo } = await shotAt();
    await table.resolveFor(bo, high);
    await bo.takeShot(low);
    const own = boxesOf(bo);
    expect(boxesOf(bo.seated)).not.toBe(own);
    await bo.hear();
    await table.exchange();
    expect([boxesOf(bo), boxesOf(bo.seated)]).toEqual([own, own]);
    expect(table.encounter.news).toMatchObject([{ result: 'wound', fell: undefined }]);
    expect(deedWords(table.encounter, table.players[0].id)).toBe('1 hit (1 wounding)');
  });

  it('does not give back a go that the referee has ended meanwhile', async () => {
    const { table, bo } = await shotAt();
    await roll(table.referee, bo.id, 'next');
    const { place } = bo.seated;
    expect(place).not.toEqual(bo.scene.actor.place);
    await bo.takeShot(low);
    await table.exchange();
    expect(bo.seated.place).toEqual(place);
  });

  it('waits again after their Undo', async () => {
    const { table, bo } = await shotAt();
    await bo.takeShot(low);
    await table.exchange();
    await bo.phone.undo();
    await table.exchange();
    expect([bo.shots.length, boxesOf(bo.seated)]).toEqual([1, 0]);
  });

  it('is told and counted once, as it came out after their Undo', async () => {
    const { table, bo } = await shotAt();
    await bo.takeShot(high);
    await table.exchange();
    const [{ byId, fell }] = (await table.board()).news;
    expect([fell, deedWords(table.encounter, byId)]).toEqual([
      'out',
      '1 hit (1 wounding); dropped Bo',
    ]);

    await bo.phone.undo();
    await table.exchange();
    expect([(await table.board()).news, deedWords(table.encounter, byId)]).toEqual([
      [],
      'no attacks',
    ]);

    await bo.takeShot(low);
    await table.exchange();
    expect((await table.board()).news).toHaveLength(1);
    expect(deedWords(table.encounter, byId)).toBe('1 hit (1 wounding)');
  });

  it('is not told as Someone’s once the fight has ended', async () => {
    const { table, bo } = await shotAt();
    await bo.takeShot(low);
    await table.exchange();
    await table.referee.tap({ type: 'endEncounter', id: table.id });
    expect((await table.board()).news).toEqual([]);
  });

  it('takes its wound with it when the referee undoes the attack', async () => {
    const { table, bo } = await shotAt();
    await bo.takeShot(low);
    await table.referee.undo();
    await table.exchange();
    expect([bo.shots, boxesOf(bo), boxesOf(bo.seated)]).toEqual([[], 0, 0]);
  });
});

it('adds IP to a player’s own sheet once, and takes them off at the referee’s Undo', async () => {
  const { referee, id, players } = await tableOf(['Kit']);
  const [kit] = players;
  const pointsAfterNews = async () => {
    await kit.table.exchange();
    return kit.scene.actor.sheet.improvementPoints;
  };
  await referee.tap({ type: 'endEncounter', id });
  await referee.tap({ type: 'awardPoints', id, awards: { [kit.id]: 7 } });
  expect(await pointsAfterNews()).toBe(7);
  await referee.undo();
  expect(await pointsAfterNews()).toBe(0);
  await referee.redo();
  expect(await pointsAfterNews()).toBe(7);
});

it('asks whether the referee’s wound is the one that the player marked', async () => {
  const [table, kit] = await underWay(['Kit']);
  await kit.roll('mark', { box: 2 });
  await roll(table.referee, kit.id, 'mark', { box: 2 });
  await kit.hear();
  const { id, board } = kit.phone.snapshot.boards.get(kit.phone.snapshot.phone.fight);
  await kit.phone.tap({
    type: 'matchIncoming',
    id,
    incomingId: board.incoming[0].id,
    isSame: true,
  });
  await table.exchange();
  expect([boxesOf(kit), boxesOf(kit.seated)]).toEqual([2, 2]);
});

it('keeps a later wound whole when the first is taken back', async () => {
  const [table, kit] = await underWay(['Kit'], 'descriptive', 'phases');
  await roll(table.referee, kit.id, ...oneMoreWound(kit.scene));
  await table.exchange();
  await kit.roll(...oneMoreWound(kit.scene));
  await table.referee.undo();
  await table.exchange();
  expect(kit.condition.wounds.descriptive).toMatchObject({ hitsLost: 1, stunLost: 0 });
});

it('spreads full auto over an NPC and a friend', async () => {
  const [table, kit, bo] = await underWay(['Kit', 'Bo'], 'classic', 'plain');
  const target = table.named('Ganger 1').id;
  const several = { weapon: 'smg', mode: 'auto', rounds: 10, several: ['on'], also: [bo.id] };
  await kit.roll('attack', { target, ...several, ...POINT_BLANK });
  await table.exchange();
  expect(table.named('Ganger 1').condition.wounds.classic.damage).toBeGreaterThan(0);
  expect([bo.shots.length, kit.condition.roundsFired]).toEqual([1, { smg: 10 }]);
});

it('stabilises a friend on the friend’s phone', async () => {
  const [table, kit, bo] = await underWay(['Kit', 'Bo'], 'classic', 'plain');
  await bo.roll('heal', { damage: 13 });
  await table.exchange();
  await kit.roll('stabilise', { patient: bo.id });
  await table.exchange();
  await bo.takeShot();
  await table.exchange();
  expect(bo.seated.condition.wounds.classic).toMatchObject({ damage: 13, stabilised: true });
});

it('holds the pool’s count until the target has defended', async () => {
  const [table, kit, bo] = await underWay(['Kit', 'Bo'], 'tranzfuzion', 'pool');
  await kit.roll('attack', { target: bo.id, metres: 3 });
  await table.exchange();
  expect(await table.board()).toMatchObject({ now: [], heading: 'defending' });
  await bo.takeShot();
  const { place } = bo.scene.actor;
  await table.exchange();
  expect((await table.board()).now).not.toEqual([]);
  expect(bo.seated.place).toEqual(place);
});

it('lets a riposte lapse on both phones once its target is hidden', async () => {
  const [table, kit] = await underWay(['Kit'], 'tranzfuzion', 'pool');
  await roll(
    table.referee,
    table.named('Ganger 1').id,
    'attack',
    { target: kit.id, metres: 1 },
    low,
  );
  await kit.hear();
  const [{ id, shot }] = kit.shots;
  await roll(kit.phone, kit.id, 'hit', { ...shot.values, reaction: 'evade' }, high, id);
  await table.exchange();
  expect(kit.seated.place.pool.riposte).toBeDefined();
  await table.hide('Ganger 1');
  await kit.hear();
  const ripostes = [kit.seated, kit.scene.actor].map(({ place }) => place.pool.riposte);
  expect(ripostes).toEqual([undefined, undefined]);
});

describe('a blast', () => {
  /** Ganger 1, the hidden Ganger 2 and Bo stand in one hex. */
  async function huddled() {
    const [table, kit, bo] = await underWay(['Kit', 'Bo'], 'classic', 'hex');
    const { map } = table.encounter;
    const { hex } = map.tokens[table.named('Ganger 1').id];
    for (const name of ['Ganger 2', 'Bo']) await table.place(name, hex);
    await table.referee.edit('characters', table.named('Ganger 2').id, (one) => ({
      ...one,
      name: 'Sniper',
    }));
    await table.hide('Sniper');
    await table.exchange();
    return { table, kit, bo, mine: { kind: 'mine', hex: hexName(map, hex) } };
  }

  it('of a player’s hurts all whom it catches, and tells nobody of the hidden', async () => {
    const { table, kit, bo, mine } = await huddled();
    await kit.roll('blast', mine);
    await table.exchange();
    for (const name of ['Ganger 1', 'Sniper']) {
      expect(table.named(name).condition.wounds.classic.damage).toBeGreaterThan(0);
    }
    expect(bo.shots).toHaveLength(1);
    expect(JSON.stringify(await table.board())).not.toMatch(
      new RegExp(`Sniper|${table.named('Sniper').id}`),
    );
  });

  it('that the referee enters for a player keeps its summary off the board', async () => {
    const { table, bo, mine } = await huddled();
    const { name } = await roll(table.referee, bo.id, 'blast', mine);
    const board = await table.board();
    expect(name).toContain('Sniper');
    expect(board.incoming).toMatchObject([{ targetId: bo.id }]);
    expect(JSON.stringify(board)).not.toContain('Sniper');
  });
});

it('refuses a shot at a hidden NPC without naming it', async () => {
  const [table, kit] = await underWay(['Kit'], 'classic', 'hex');
  const { id } = table.named('Ganger 1');
  const { hex } = table.encounter.map.tokens[kit.id];
  await kit.roll('attack', { target: id });
  await table.hide('Ganger 1');
  const around = [0, 1, 2, 3, 4, 5].flatMap(
    (way) => neighbour(table.encounter.map, hex, way) ?? [],
  );
  await table.referee.tap({
    type: 'paint',
    encounterId: table.id,
    hexes: around,
    brush: { terrain: WALL },
  });
  await kit.report();
  expect((await table.board()).answers).toMatchObject([{ why: 'No line of sight to Someone.' }]);
});

it('stabilises a friend who is on paper with no tap of the referee’s', async () => {
  const table = await tableOf(['Kit'], 'classic', 'plain');
  const [kit] = table.players;
  await table.add({ name: 'Doc', sheet: kit.scene.actor.sheet }, 1, { kind: 'player' });
  await table.rollInitiative();
  const { id } = table.named('Doc');
  await roll(table.referee, id, 'mark', { box: 13 });
  await table.exchange();
  await kit.roll('stabilise', { patient: id });
  await table.exchange();
  expect(table.named('Doc').condition.wounds.classic).toMatchObject({ stabilised: true });
  expect((await table.board()).news).toMatchObject([{ byId: kit.id, result: 'helped' }]);
});

it('tells a player whose long action crossed with the referee’s Next', async () => {
  const [table, kit] = await underWay(['Kit']);
  await kit.phone.act(kit.id, 'long', {}, [10]);
  await roll(table.referee, kit.id, 'next');
  await table.exchange();
  expect(kit.phone.snapshot.steps.at(-1).label).toMatch(/Not done: Began an action of 10/);
});

it('takes back IP that the referee corrects, with no report from the player', async () => {
  const [table, kit] = await underWay(['Kit']);
  const points = () => kit.scene.actor.sheet.improvementPoints;
  const award = (ip) =>
    table.referee.tap({ type: 'awardPoints', id: table.id, awards: { [kit.id]: ip } });
  await table.referee.tap({ type: 'endEncounter', id: table.id });
  await award(3);
  await kit.hear();
  await table.referee.undo();
  await kit.hear();
  expect(points()).toBe(0);
  await table.referee.redo();
  await kit.hear();
  expect(points()).toBe(3);
  await table.referee.undo();
  await award(5);
  await kit.hear();
  expect(points()).toBe(5);
  await table.exchange();
  expect(points()).toBe(5);
});
