import { describe, expect, test } from 'vitest';
import type { FuzionFighter } from '../../../../src/rules/fuzion/scene';
import { armed, DAMAGE_IDS, Game, linesOf, person } from '../table';

const sword = armed({ kind: 'melee', skill: 'melee', dc: 4 });
// Pools of 20, 18 and 16.
const ann = person('Ann', { WILL: 6, REF: 6, BODY: 20 }, { Melee: 5, Evade: 3 }, sword);
const bob = person('Bob', { WILL: 5, REF: 5, BODY: 20 }, { Melee: 6, Evade: 2 }, sword);
const cat = person('Cat', { DEX: 7 }, { Evade: 1 });
const pooled = (fighters: FuzionFighter[], options = {}) =>
  new Game('quickDamage', fighters, {
    order: 'pool',
    options: { dazed: 'off', locations: 'none', ...options },
  });
const points = (game: Game, id: string) => game.figure(id, 'Points left');
const order = (game: Game) => game.queue().rows.map(({ id, place }) => `${id} ${place}`);

describe('the pool', () => {
  const quick = person('Ann', { WILL: 6, REF: 7 }, {}, { combatReflexes: 2, boughtInitiative: 3 });

  test('is 8 + WILL + REF, and 2 for each level of Combat Reflexes', () => {
    expect(points(pooled([quick]), 'Ann')).toBe('25');
  });

  test('counts bought points where the table allows them', () => {
    expect(points(pooled([quick], { boughtPoints: 'on' }), 'Ann')).toBe('28');
  });

  test('can be rolled each turn, as 4 + d6 in place of the 8', () => {
    const game = pooled([quick, bob], { poolBase: 'rolled' });
    game.play('Ann', 'initiative', {}, 1);
    expect([points(game, 'Ann'), game.queue().unrolled]).toEqual(['22', ['Bob']]);
    game.newTurn();
    expect(game.queue().unrolled).toEqual(['Ann', 'Bob']);
  });

  test('a defence made before the d6 is rolled is still paid for', () => {
    const game = pooled([ann, bob], { poolBase: 'rolled' });
    game.play('Ann', 'initiative', {}, 4);
    game.play('Ann', 'attack', { stance: 'evade' }, 3, 18);
    game.play('Bob', 'initiative', {}, 4);
    expect(points(game, 'Bob')).toBe('16');
  });

  test('what a lone player did before the fight does not come off the first roll', () => {
    const game = pooled([ann], { poolBase: 'rolled' });
    game.play('Ann', 'attack', {}, 10);
    game.play('Ann', 'initiative', {}, 4);
    expect(points(game, 'Ann')).toBe('20');
  });

  test.each([
    [2, '22'],
    [3, '23'],
    [9, '23'],
    [-5, '15'],
  ])('%i left over starts the next turn at %s', (left, next) => {
    const game = pooled([ann]);
    game.play('Ann', 'points', { points: left });
    game.play('Ann', 'initiative');
    expect(points(game, 'Ann')).toBe(next);
  });

  test('a long action runs on through whole turns', () => {
    const game = pooled([ann, bob]);
    game.play('Ann', 'spend', {}, 45);
    game.newTurn();
    expect(game.queue().rows.at(-1)).toEqual({ id: 'Ann', place: '–', note: 'Owes 5 points' });
    game.newTurn();
    expect(points(game, 'Ann')).toBe('15');
  });
});

describe('who goes first', () => {
  test('is the highest after the planned cost, who pays only on acting', () => {
    const game = pooled([ann, bob, cat]);
    game.play('Ann', 'plan', { deed: 'turn' });
    game.play('Cat', 'plan', { deed: 'other', cost: 1 });
    expect(order(game)).toEqual(['Cat 15', 'Bob 14', 'Ann 8']);
    expect(points(game, 'Ann')).toBe('20');
    game.play('Ann', 'next');
    expect(points(game, 'Ann')).toBe('8');
  });

  test('changing a declared plan costs 2, whether it is said or just done', () => {
    const game = pooled([ann]);
    game.play('Ann', 'plan', { deed: 'phase' });
    game.play('Ann', 'plan', { deed: 'phase' });
    game.play('Ann', 'plan', { deed: 'turn' });
    expect(points(game, 'Ann')).toBe('18');
    game.play('Ann', 'attack', {}, 10);
    expect(points(game, 'Ann')).toBe('12');
  });

  test('a tie goes to the last defender', () => {
    const game = pooled([cat, ann, bob]);
    game.play('Ann', 'attack', { target: 'Bob' }, 18, 3);
    expect(order(game)).toEqual(['Bob 12', 'Cat 12', 'Ann 12']);
  });

  test('and otherwise round the table from the last to act', () => {
    const game = pooled([cat, ann, bob]);
    game.play('Bob', 'points', { points: 16 });
    game.play('Ann', 'next');
    expect(order(game)).toEqual(['Bob 12', 'Cat 12', 'Ann 12']);
  });

  test('the turn ends when all have passed or cannot pay', () => {
    const game = pooled([ann, bob]);
    game.play('Ann', 'pass');
    game.play('Bob', 'points', { points: 2 });
    expect(game.queue().now).toEqual(['Bob']);
    game.play('Bob', 'points', { points: 1 });
    expect(game.queue().now).toEqual([]);
    expect(game.plan('Bob', 'attack', { pace: 'forced' }).refusal).toMatch(/costs 2, with 1 left/);
  });
});

describe('rushing', () => {
  test.each([
    ['standard', 'rolled', 19, 4, '16'],
    ['rushed', 'rolled', 17, 3, '17'],
    ['forced', 'rolled', 15, 2, '18'],
    ['forced', 'chest', 15, 2, '18'],
    ['forced', 'head', 13, 2, '18'],
    ['rushed', 'head', 11, 3, '17'],
  ])('a %s attack (%s) totals %i at DC %i', (pace, at, total, dc, left) => {
    const game = pooled([ann], { locations: 'locations' });
    expect(game.play('Ann', 'attack', { pace, at }, 10).shots?.[0]?.values).toMatchObject({
      total,
      dc,
    });
    expect(points(game, 'Ann')).toBe(left);
  });

  test('a defence can be cut to 1 point, at −2', () => {
    const game = pooled([bob]);
    const { workings } = game.play(
      'Bob',
      'hit',
      { from: 'total', total: 10, reflex: 'rushed' },
      10,
    );
    expect(linesOf(workings?.[0])).toEqual(['DEX: 4', 'Evade: 2', 'Rushed: -2', '3d6: 10']);
    expect(points(game, 'Bob')).toBe('17');
  });

  test.each([
    ['slow', '15'],
    ['slower', '14'],
  ])('a %s defence costs more, and rolls as usual', (reflex, left) => {
    const game = pooled([bob]);
    const { summary } = game.play('Bob', 'hit', { from: 'total', total: 10, reflex }, 10);
    expect([summary, points(game, 'Bob')]).toEqual(['Missed: 10 against 16', left]);
  });
});

describe('reactions', () => {
  test('with none, the defence is DEX + 10 and costs nothing', () => {
    const game = pooled([ann, bob]);
    expect(game.play('Ann', 'attack', { stance: 'none' }, 4).summary).toMatch(/13 against 14/);
    expect(points(game, 'Bob')).toBe('18');
  });

  test.each([
    ['parry', '14'],
    ['evade', '13'],
  ])('a successful %s makes the riposte cheaper', (stance, left) => {
    const game = pooled([ann, bob]);
    game.play('Ann', 'attack', { stance }, 3, 18);
    game.play('Bob', 'attack', { stance: 'none' }, 3);
    expect(points(game, 'Bob')).toBe(left);
  });

  test('discounts do not stack, and a forced riposte is free', () => {
    const game = pooled([ann, bob]);
    game.play('Ann', 'attack', { stance: 'parry' }, 3, 18);
    game.play('Ann', 'attack', { stance: 'evade' }, 3, 18);
    const pace = game.plan('Bob', 'attack').fields.find(({ id }) => id === 'pace');
    expect(pace).toMatchObject({
      choices: [{ note: '2 points' }, { note: '1 point, −2' }, { note: '0 points, −4' }],
    });
  });

  test('the discount is only against that opponent, and lapses with the next action', () => {
    const game = pooled([ann, bob, cat]);
    game.play('Ann', 'attack', { target: 'Bob', stance: 'parry' }, 3, 18);
    game.play('Bob', 'attack', { target: 'Cat', stance: 'none' }, 3);
    game.play('Bob', 'attack', { target: 'Ann', stance: 'none' }, 3);
    expect(points(game, 'Bob')).toBe('8');
  });

  test('a failed defence earns nothing, and is not a change of plan', () => {
    const game = pooled([ann, bob]);
    game.play('Bob', 'plan', { deed: 'standard' });
    game.play('Ann', 'attack', { stance: 'parry' }, 18, 3);
    expect(game.wounds('Bob')).toMatchObject({ hdc: 4 });
    game.play('Bob', 'attack', { stance: 'none' }, 3);
    expect(points(game, 'Bob')).toBe('12');
  });

  test('a defence that cannot be paid for is a debt', () => {
    const game = pooled([ann, bob]);
    game.play('Bob', 'points', { points: 0 });
    game.play('Ann', 'attack', { stance: 'evade' }, 18, 3);
    game.newTurn();
    expect(points(game, 'Bob')).toBe('16');
  });

  test('they come in order of points, and the target counts one more', () => {
    const game = pooled([ann, bob, cat]);
    game.play('Bob', 'points', { points: 16 });
    const field = game
      .plan('Ann', 'attack', { target: 'Cat' })
      .fields.find(({ id }) => id === 'defender');
    expect(field).toMatchObject({
      choices: [
        { id: 'Cat', note: 'reacts at 17' },
        { id: 'Bob', note: 'reacts at 16' },
      ],
    });
  });

  test('one who defends another rolls and pays, but the target takes the wound', () => {
    const game = pooled([ann, bob, cat]);
    const values = { target: 'Cat', defender: 'Bob', stance: 'parry' };
    const { asked, details } = game.play('Ann', 'attack', values, 12, 10);
    expect([asked[1]?.by, details?.[0]]).toEqual(['Bob', '21 against 20: hit']);
    expect([points(game, 'Bob'), points(game, 'Cat')]).toEqual(['16', '16']);
    expect([game.wounds('Bob'), game.wounds('Cat')]).toMatchObject([undefined, { hdc: 4 }]);
  });

  test('a lone player defends another, and is told whether it worked', () => {
    const game = pooled([bob]);
    const { summary } = game.play('Bob', 'aid', { kind: 'lethal', stance: 'parry' }, 10, 1);
    expect(summary).toBe('Defence 20, in aid of another');
    game.play('Bob', 'attack', {}, 10);
    expect(points(game, 'Bob')).toBe('14');
  });

  test.each([
    [26, 'Missed: 24 against 26', undefined],
    [24, expect.any(String), { hdc: 4 }],
  ])('a lone player for whom a friend defends with %i pays nothing', (theirs, said, wounds) => {
    const game = pooled([bob]);
    const before = points(game, 'Bob');
    const shot = { from: 'total', total: 24, dc: 4, kind: 'lethal', aid: 'friend' };
    expect(game.play('Bob', 'hit', shot, theirs).summary).toEqual(said);
    expect([points(game, 'Bob'), game.wounds('Bob')]).toMatchObject([before, wounds]);
  });

  test('under TranzFuzion a reaction buys Evade in the DV', () => {
    const game = new Game('tranzfuzion', [bob], { order: 'pool' });
    expect([game.figure('Bob', 'No reaction DV'), game.figure('Bob', 'Evade DV')]).toEqual([
      '4',
      '24',
    ]);
  });
});

describe('a riposte’s discount', () => {
  // Bob parries for 2 points, and has 16 left.
  const parried = () => {
    const game = pooled([ann, bob, cat]);
    game.play('Ann', 'attack', { target: 'Bob', stance: 'parry' }, 3, 18);
    return game;
  };

  test('opens Attack on its opponent, whoever else comes first', () => {
    const game = pooled([cat, ann, bob]);
    const target = () => game.plan('Bob', 'attack').fields.find(({ id }) => id === 'target').value;
    expect(target()).toBe('Cat');
    game.play('Ann', 'attack', { target: 'Bob', stance: 'parry' }, 3, 18);
    expect(target()).toBe('Ann');
  });

  test('is not taken off Next', () => {
    const game = parried();
    game.play('Bob', 'next');
    expect(points(game, 'Bob')).toBe('12');
  });

  test('is let go by Next where nothing else can be paid for, which ends the go', () => {
    const game = parried();
    game.play('Bob', 'points', { points: 1 });
    expect(game.play('Bob', 'next').summary).toBe('Let the riposte go');
    expect(order(game).at(-1)).toBe('Bob –');
  });

  test.each(['Ann', 'Bob'])('lapses when %s goes down', (id) => {
    const game = parried();
    game.play(id, 'mark-sdc', { sdc: 50 });
    expect(game.board('Bob').turn.note).toBeUndefined();
    game.newTurn();
    game.play(id, 'mark-sdc', { sdc: 0 });
    game.play('Bob', 'attack', { target: 'Ann', stance: 'none' }, 3);
    expect(points(game, 'Bob')).toBe('17');
  });

  test('against the fallen neither cheapens an attack nor hastens the turn', () => {
    const game = parried();
    game.play('Ann', 'mark-sdc', { sdc: 50 });
    expect(order(game)).toContain('Bob 12');
    game.play('Bob', 'attack', { target: 'Ann' }, 3);
    expect(points(game, 'Bob')).toBe('12');
  });

  test('is not for hitting an object', () => {
    const game = pooled([bob]);
    game.play('Bob', 'hit', { from: 'total', kind: 'lethal', total: 5, stance: 'parry' }, 10);
    game.play('Bob', 'object');
    expect(points(game, 'Bob')).toBe('12');
  });
});

test('not reacting is not defending, so it wins no tie', () => {
  const game = pooled([ann, cat, bob]);
  game.play('Bob', 'points', { points: 16 });
  game.play('Ann', 'attack', { target: 'Bob', stance: 'none' }, 3);
  expect(order(game)).toEqual(['Cat 12', 'Bob 12', 'Ann 12']);
});

describe('the reaction that is offered first', () => {
  const offered = (game: Game, id: string, action: string, values = {}) =>
    game.plan(id, action, values).fields.find((field) => field.id === 'stance')?.value;

  test.each(DAMAGE_IDS)('under %s is none without a skill, and Evade with one', (damage) => {
    const game = new Game(damage, [person('Gun', {}, {}, armed({})), person('Oaf'), cat], {
      order: 'pool',
    });
    expect(offered(game, 'Gun', 'attack', { target: 'Oaf' })).toBe('none');
    expect(offered(game, 'Gun', 'attack', { target: 'Cat' })).toBe('evade');
  });

  test('is none once wounds outweigh the skill', () => {
    const game = pooled([cat]);
    game.play('Cat', 'mark-hdc', { hdc: 5 });
    expect(offered(game, 'Cat', 'hit', { from: 'total' })).toBe('none');
  });

  test('is a parry where that is better, if the attack is known to be in melee', () => {
    const game = pooled([ann, bob]);
    expect(offered(game, 'Ann', 'attack')).toBe('parry');
    expect(offered(game, 'Bob', 'hit', { from: 'total', kind: 'lethal' })).toBe('evade');
  });
});
