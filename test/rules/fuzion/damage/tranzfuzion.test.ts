import { describe, expect, test } from 'vitest';
import { spread } from '../../../../src/rules/core/odds';
import { sum, term } from '../../../../src/rules/core/workings';
import { DAMAGE_CHART, readChart } from '../../../../src/rules/fuzion/damage/tranzfuzion/chart';
import { guide } from '../../../../src/rules/fuzion/damage/tranzfuzion/guide';
import { rollOpenEnded } from '../../../../src/rules/fuzion/damage/tranzfuzion/percentile';
import { armed, armoured, Game, linesOf, person } from '../table';

const shooter = person('Ann', { REF: 7 }, { Firearms: 6 }, armed({ dc: 4, accuracy: 1 }));
const target = person('Bob', { DEX: 5, BODY: 8 }, { Evade: 3 }, armoured(14));
const shoot = (game: Game, dc: number, margin: number) =>
  game.hit('Bob', { kind: 'firearm', dc, margin });

describe('the roll', () => {
  test('AV and DV follow the steps', () => {
    const game = new Game('tranzfuzion', [shooter, target]);
    game.play('Bob', 'dodge');
    const [av, dv] =
      game.plan('Ann', 'attack', { band: 'close', modifiers: ['aim2'], luck: 1 }).workings ?? [];
    expect(linesOf(av)).toEqual([
      'Firearms × 10: 60',
      'REF: 7',
      'Accuracy × 10: 10',
      'Range, 10 m × 10: -20',
      'Aimed 2 phases × 10: 20',
      'Luck × 10: 10',
    ]);
    expect(linesOf(dv)).toEqual(['Evade × 10: 30', 'DEX: 5', 'Dodging × 10: 30', 'Torso KD: 14']);
  });

  const none = sum('AV', term('None', 0));

  test.each([
    [[6], 6],
    [[94], 94],
    [[95, 3], 98],
    [[5, 97], -92],
    [[100, 100], 200],
    [[1, 100], -99],
  ])('dice of %o come to %i', (dice, total) => {
    const left = [...dice];
    expect(rollOpenEnded(() => left.shift() ?? Number.NaN, none).value).toBe(total);
    expect(left).toEqual([]);
  });

  test('it runs from −99 to 200 and no further', () => {
    const totals = [...spread((roll) => rollOpenEnded(roll, none).value).keys()];
    expect([Math.min(...totals), Math.max(...totals)]).toEqual([-99, 200]);
  });

  test('the result is the roll + AV − DV, and armour takes nothing off the Hits', () => {
    // AV 77 and DV 49, so 23 is the first roll that makes 51.
    const game = new Game('tranzfuzion', [shooter, target]);
    expect(game.plan('Ann', 'attack', { band: 'near' }).verdict?.text).toBe('23 or more');
    expect(game.play('Ann', 'attack', { band: 'near' }, 22).summary).toBe(
      'At Bob: Missed: 99 less DV 49 is a result of 50, short of 51',
    );
    game.play('Ann', 'attack', { band: 'near' }, 43);
    expect(game.wounds('Bob')).toMatchObject({ hitsLost: 10, stunLost: 10 });
  });

  test('the chance to hit counts the low open-ended rolls as misses', () => {
    const game = new Game('tranzfuzion', [shooter, target]);
    expect(game.plan('Ann', 'attack', { band: 'near' }).odds?.()[0]?.chance).toBeCloseTo(0.78, 12);
  });
});

describe('the stand-in chart', () => {
  test.each([
    [-99, 50, 0, 0, 0],
    [51, 60, 2, 0, 0],
    [61, 70, 5, 0, 0],
    [71, 80, 10, 0, 0],
    [81, 90, 15, 1, 0],
    [91, 100, 20, 2, 1],
    [101, 115, 25, 2, 2],
    [116, 130, 30, 3, 3],
    [131, 145, 35, 4, 4],
    [146, 160, 40, 5, 5],
    [161, 400, 45, 6, 6],
  ])('%i to %i is %i Hits', (from, to, hits, penalty, bleeding) => {
    for (const result of [from, to]) {
      const reading = readChart(DAMAGE_CHART.standIn, result, 9);
      expect(reading).toMatchObject({ hits, penalty, bleeding, fatal: hits === 45 });
    }
  });

  test('each DC has its threshold, and over 9 counts as 9', () => {
    const most = (dc: number) => readChart(DAMAGE_CHART.standIn, 200, dc).hits;
    expect([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 14].map(most)).toEqual([
      0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 45,
    ]);
  });

  test('the reference prints it', () => {
    const rows = guide
      .topics(new Game('tranzfuzion', []).table)
      .find(({ title }) => title.includes('Damage Chart'))?.table;
    expect([rows?.[1], rows?.at(-1)]).toEqual([
      ['51–60', '2', '', ''],
      ['161 up', '45', '9', '−6, bleed 6, fatal'],
    ]);
  });

  test('the critical outlasts the cap', () => {
    const game = new Game('tranzfuzion', [target]);
    const { workings } = shoot(game, 2, 170);
    expect(linesOf(workings?.[0])).toEqual([
      'Result: 170',
      'On the Damage Chart: 45',
      'Threshold of DC 2: 10',
    ]);
    expect(game.wounds('Bob')).toEqual({
      hitsLost: 10,
      stunLost: 10,
      penalty: 0,
      criticals: [6],
      bleeding: 6,
      dead: false,
    });
  });

  test.each([
    [8, 'dead'],
    [10, 'hurt'],
  ])('the top row leaves BODY %i %s', (BODY, state) => {
    const game = new Game('tranzfuzion', [person('Bob', { BODY })]);
    shoot(game, 9, 161);
    expect(game.status('Bob').state).toBe(state);
  });

  test('a table’s own chart is played in its place', () => {
    const own = [
      { to: 9, hits: 0 },
      { from: 10, hits: 7, threshold: 9, penalty: 2 },
    ];
    const game = new Game('tranzfuzion', [target], { charts: { tranzfuzion: own } });
    expect(game.plan('Bob', 'hit').notes).toEqual([]);
    shoot(game, 1, 10);
    expect(game.wounds('Bob')).toMatchObject({ hitsLost: 7, criticals: [2] });
  });
});

test('the worst penalty counts, and bleeding recurs until first aid', () => {
  const game = new Game('tranzfuzion', [target]);
  shoot(game, 1, 120);
  shoot(game, 1, 95);
  expect(game.play('Bob', 'upkeep').summary).toBe('Bled 4 Hits. Injured, −3 to rolls, bleeding 4');
  game.play('Bob', 'treat', { medic: 'spoken' }, 14);
  expect(game.wounds('Bob')).toMatchObject({
    hitsLost: 14,
    stunLost: 14,
    bleeding: 0,
  });
  expect(game.action('Bob', 'upkeep')).toBeUndefined();
});

test('a critical’s penalty counts ten times on a shot, and lifts when all Hits are back', () => {
  const game = new Game('tranzfuzion', [{ ...shooter, id: 'Bob' }]);
  shoot(game, 1, 95);
  expect(linesOf(game.plan('Bob', 'attack').workings?.[0])).toContain('Critical wound × 10: -20');
  game.play('Bob', 'care');
  expect(game.wounds('Bob')).toMatchObject({ hitsLost: 0, penalty: 0 });
});

test('other attacks are plain Fuzion, and 0 Stun or 0 Hits puts one down', () => {
  const game = new Game('tranzfuzion', [target]);
  game.hit('Bob', { dc: 4 }, 20);
  expect(game.wounds('Bob')).toMatchObject({ hitsLost: 6, stunLost: 6 });
  game.hit('Bob', { kind: 'stun', dc: 5, at: 'head' }, 25);
  expect(game.wounds('Bob')).toMatchObject({ hitsLost: 6, stunLost: 40 });
  expect(game.status('Bob').label).toBe('Unconscious');
  game.play('Bob', 'mark-hits', { left: 0 });
  expect(game.status('Bob').label).toBe('Dying');
});

test('an object takes five times the full DC', () => {
  const game = new Game('tranzfuzion', [person('Ann', {}, {}, armed({ dc: 12 }))]);
  expect(game.play('Ann', 'object').summary).toBe('60 Hits to the object');
});

test('going past the system’s limits gets notes, not a refusal', () => {
  const ace = person('Ann', { REF: 9 }, { Firearms: 8 }, armed({ dc: 10 }));
  const plan = new Game('tranzfuzion', [ace, person('Ogre', { BODY: 9 })]).plan('Ann', 'attack');
  expect(plan.refusal).toBeUndefined();
  expect(plan.notes?.join(' ')).toMatch(/stand-in.*over 8.*16 at most.*DC 10 counts as 9.*Ogre/);
});

test('the limits are noted for the defender too, on either phone', () => {
  const game = new Game('tranzfuzion', [shooter, person('Eel', { DEX: 9 }, { Evade: 8 })]);
  const plans = [game.plan('Ann', 'attack'), game.plan('Eel', 'hit', { from: 'total' })];
  for (const { notes } of plans) expect(notes?.join(' ')).toMatch(/over 8.*16 at most/);
});

test('a lone shot lists what it does against each DV', () => {
  const { details } = new Game('tranzfuzion', [shooter]).play(
    'Ann',
    'attack',
    { band: 'near' },
    10,
  );
  expect(details).toEqual([
    'DV up to 36: 2 Hits',
    'DV up to 26: 5 Hits',
    'DV up to 16: 10 Hits',
    'DV up to 6: 15 Hits, −1 to rolls',
  ]);
});

test('one Hit is in the singular', () => {
  // 15 damage through KD 14.
  const game = new Game('tranzfuzion', [target]);
  expect(game.hit('Bob', { dc: 4 }, 15).summary).toBe('Chest: 1 Hit. Injured');
});
