import { describe, expect, test } from 'vitest';
import type { Request } from '../../../../src/rules/core/dice';
import { Form } from '../../../../src/rules/core/form';
import { walk } from '../../../../src/rules/core/odds';
import { canAct } from '../../../../src/rules/core/shapes';
import { oneAttack } from '../../../../src/rules/fuzion/attack/calculator';
import { rangeModifier } from '../../../../src/rules/fuzion/attack/range';
import type { FuzionFighter } from '../../../../src/rules/fuzion/scene';
import {
  endurance,
  hits,
  recovery,
  resistance,
  standardLuck,
  stunDefence,
} from '../../../../src/rules/fuzion/sheet/stats';
import { armed, armoured, DAMAGE_IDS, Game, linesOf, ORDER_IDS, person } from '../table';

const ann = person('Ann', { REF: 7, DEX: 3 }, { Firearms: 6 }, armed({ dc: 3 }));
const bob = person('Bob', { DEX: 5, BODY: 2, WILL: 1 }, { Dodge: 3 }, armoured(4));

test('derived values, on a Total sheet and on an Instant one', () => {
  const { sheet } = person('Ann', { INT: 3, WILL: 4, REF: 5, CON: 6, STR: 7, BODY: 8 });
  const instantStats = { Mental: 3, Combat: 5, Physical: 6, Movement: 1 };
  const derived = [hits, stunDefence, recovery, resistance, standardLuck, endurance];
  expect(derived.map((of) => of(sheet).value)).toEqual([40, 12, 13, 12, 8, 60]);
  expect(derived.map((of) => of({ ...sheet, edition: 'instant', instantStats }).value)).toEqual([
    30, 12, 12, 9, 8, 60,
  ]);
});

test.each([
  [4, 400, 0],
  [4.5, 400, -2],
  [10, 400, -2],
  [50, 400, -4],
  [400, 400, -6],
  [401, 400, -7],
  [451, 400, -8],
  [50, 50, -4],
  [30, 20, -7],
])('%d m with a listed range of %i is %i', (metres, listed, modifier) => {
  expect(rangeModifier(metres, listed).value).toBe(modifier);
});

test('3d6 finds the location', () => {
  const game = new Game('quickDamage', [person('Ox', { BODY: 30 })], { options: { dazed: 'off' } });
  const struck = [3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18].map(
    (dice) => game.hit('Ox', { dc: 2, at: 'rolled' }, dice).summary.split(' HDC')[0],
  );
  expect(struck.join(', ')).toBe(
    'Head: 4, Head: 4, Hand: 1, Arm: 1, Arm: 1, Shoulder: 2, Chest: 2, Chest: 2, Stomach: 3, Vitals: 3, Thigh: 2, Leg: 1, Leg: 1, Foot: 1, Foot: 1',
  );
});

test('an attack explains itself, and a tie hits', () => {
  const game = new Game('quickDamage', [ann, bob], { options: { dazed: 'off' } });
  const values = { metres: 8, modifiers: ['aim1'], at: 'thigh', luck: 2 };
  const { workings, details } = game.play('Ann', 'attack', values, 6);
  expect(workings?.map(linesOf)).toEqual([
    [
      'REF: 7',
      'Firearms: 6',
      'Range, 8 m: -2',
      'Aimed: 1',
      'Called shot, thigh: -2',
      'Luck: 2',
      '3d6: 6',
    ],
    ['DEX: 5', 'Dodge: 3', 'In place of dice: 10'],
    ['DC: 3', 'Armour: -1'],
  ]);
  expect([details?.[0], game.board('Ann').luck.left]).toEqual(['18 against 18: hit', 9]);
});

test('melee goes by DEX, and a d10 table defends with 5', () => {
  const game = new Game('quickDamage', [ann, bob], { options: { dice: 'd10' } });
  const { summary, asked } = game.play('Ann', 'attack', { weapon: 'punch' }, 9);
  expect([summary, asked]).toMatchObject([
    'At Bob: Missed: 12 against 13',
    [{ count: 1, sides: 10 }],
  ]);
});

test('Luck on one’s own defence roll is spent even when the attack misses', () => {
  const game = new Game('quickDamage', [bob]);
  const values = { from: 'total', total: 19, stance: 'rolled', luck: 2 };
  expect(game.play('Bob', 'hit', values, 10).summary).toBe('Missed: 19 against 20');
  expect(game.fighter('Bob').condition.luckSpent).toBe(2);
});

test('the quick calculator agrees with a count of the dice', () => {
  // 11 + 3d6 reaches 18 on 196 throws of 216. DC 4 less 2 never takes BODY 5 past Critical.
  const { damage, table } = new Game('quickDamage', [ann]).scene('Ann');
  const { odds } = oneAttack(damage).calculate(new Form(), table);
  expect(odds?.map(({ chance }) => Math.round(chance * 216e6) / 1e6)).toEqual([196, 196, 0]);
});

const TABLES = DAMAGE_IDS.flatMap((damage) =>
  ORDER_IDS.map((order) => ({ damage, order, options: {} })),
);
const MULTIPLIED = {
  damage: 'descriptive',
  order: 'phases',
  options: { multiplier: 'margin' },
} as const;

describe.each([...TABLES, MULTIPLIED])('$damage, $order, $options', ({ damage, ...setting }) => {
  test('the odds are those of the whole rule', () => {
    const game = new Game(damage, [ann, bob], {
      ...setting,
      options: { ...setting.options, dice: 'd10' },
    });
    // A rolled defence and a rolled location together are too many branches for a quick test.
    const values = { at: setting.order === 'pool' ? 'chest' : 'rolled' };
    const { odds, resolve } = game.plan('Ann', 'attack', values);
    const { damage: rules, table } = game.scene('Ann');
    const walked = { hit: 0, wound: 0, drop: 0 };
    walk(resolve, ({ summary, changed }, chance) => {
      const after = changed.findLast(({ id }) => id === 'Bob') as FuzionFighter | undefined;
      const status = rules.status(after ?? bob, table);
      if (!summary.includes('Missed')) walked.hit += chance;
      if (status.state !== 'unhurt') walked.wound += chance;
      if (!canAct(status)) walked.drop += chance;
    });
    expect(odds?.().map(({ chance }) => chance)).toEqual(
      Object.values(walked).map((chance) => expect.closeTo(chance, 10)),
    );
  });

  test('two phones come to the same wound as one', () => {
    const high = (request: Request) =>
      request.kind === 'dice' ? Math.floor(request.count * request.sides * 0.7) : 0;
    const wound = (game: Game, id: string, action: string, values = {}) =>
      game
        .plan(id, action, values)
        .resolve(high)
        .changed.findLast((one) => one.id === 'Bob')?.condition.wounds;

    const joined = wound(new Game(damage, [ann, bob], setting), 'Ann', 'attack');
    const said = new Game(damage, [ann], setting).plan('Ann', 'attack').resolve(high).shots?.[0];
    const guest = new Game(damage, [ann, { ...bob, kind: 'guest' }], setting);
    const sent = guest.plan('Ann', 'attack').resolve(high).shots?.[0];
    expect(joined).toHaveProperty(damage);
    expect([said?.values.from, sent?.values.from]).toEqual(['total', 'total']);
    for (const shot of [said, sent]) {
      expect(wound(new Game(damage, [bob], setting), 'Bob', 'hit', shot?.values)).toEqual(joined);
    }
  });
});

test('the odds follow each change of modifier, weapon and wound', () => {
  const duel = () => [person('Ann', {}, {}, armed({ dc: 8 })), person('Bob')];
  const game = new Game('quickDamage', duel(), { options: { locations: 'none' } });
  const odds = (values = {}) =>
    game
      .plan('Ann', 'attack', { band: 'near', ...values })
      .odds?.()
      .map(({ chance }) => Math.round(chance * 216));
  // REF 4 against 14 needs 10 on 3d6: 135 ways in 216. BODY 4 is out past 8 SDC.
  expect(odds()).toEqual([135, 135, 0]);
  expect(odds({ other: -1 })).toEqual([108, 108, 0]);
  game.play('Bob', 'mark-sdc', { sdc: 1 });
  expect(odds()).toEqual([135, 135, 135]);
  expect(odds({ weapon: 'punch' })).toEqual([135, 135, 0]);
});
