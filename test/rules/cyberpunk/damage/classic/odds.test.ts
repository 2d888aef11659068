import { describe, expect, test } from 'vitest';
import { Form } from '../../../../../src/rules/core/form';
import { walk } from '../../../../../src/rules/core/odds';
import { CYBERWARE } from '../../../../../src/rules/cyberpunk/cyberware/starters';
import { guide } from '../../../../../src/rules/cyberpunk/damage/classic/guide';
import { isDown, woundsOf } from '../../../../../src/rules/cyberpunk/damage/classic/wounds';
import { alone, duel, gun, layer, STAGED } from './firefight';

/** The same odds, from playing the whole attack down every branch. */
function played(table, values) {
  const before = table.wounds('Bo');
  const odds = { 'To wound': 0, 'To drop': 0 };
  walk(table.plan('attack', values).resolve, ({ changed }, chance) => {
    const bo = changed.findLast(({ id }) => id === 'Bo');
    if (!bo || woundsOf(bo).damage === before.damage) return;
    odds['To wound'] += chance;
    if (isDown(woundsOf(bo))) odds['To drop'] += chance;
  });
  return odds;
}

function calculated(values) {
  return guide.calculator.calculate(new Form(values), alone().fight.table);
}

describe('the odds shown are those of the whole rule', () => {
  const patchy = layer(4, { sp: { ...layer(4).sp, head: 7, torso: 12, leftLeg: 0 } });
  const armed = (damage) => ({ weapons: [gun(damage)] });
  // Few faces of the attack die hit, which keeps the branches few.
  const hard = { band: 'extreme', other: -4 };
  test.each([
    ['a single shot', armed('2d6+3'), { armour: [patchy] }, hard],
    ['armour piercing', armed('1d6x5 AP'), { armour: [patchy] }, hard],
    ['point blank', {}, { armour: [patchy] }, { band: 'pointBlank', other: -23 }],
    ['a called burst', armed('1d2x7'), {}, { ...hard, mode: 'burst', at: 'leftLeg', other: 0 }],
    [
      'full auto',
      armed('11'),
      { armour: [patchy] },
      { ...hard, mode: 'auto', rounds: 2, other: -2 },
    ],
    ['the badly hurt', {}, { stats: { BODY: 12 }, wounds: { damage: 30 } }, hard],
    ['hollow points', armed('1d6x3 HP'), { armour: [patchy] }, hard],
    [
      'a shotgun’s shells',
      armed('3d6/1d6/1d2'),
      {},
      { ...hard, mode: 'auto', shells: 2, other: -2 },
    ],
    [
      'a monoblade',
      { weapons: [gun('1d6 mono', { kind: 'melee' })] },
      { armour: [layer(6, { hard: true }), patchy] },
      { at: 'torso' },
    ],
    [
      'a cyberleg under full auto',
      armed('11 AP'),
      { cyberware: [CYBERWARE.leftLeg], armour: [patchy] },
      { ...hard, mode: 'auto', rounds: 2, other: -2 },
    ],
    ['a cyberarm’s crush', { cyberware: [CYBERWARE.leftArm] }, {}, { weapon: 'crush', at: 'head' }],
    ['melee', {}, { skills: { Dodge: 6 } }, { weapon: 'punch', at: 'head' }],
  ])('%s', (_, ada, bo, values) => {
    const table = duel(ada, bo);
    const [shown, whole] = [table.odds('attack', values), played(table, values)];
    expect(whole['To drop']).toBeGreaterThan(0);
    expect(shown['To wound']).toBeCloseTo(whole['To wound'], 10);
    expect(shown['To drop']).toBeCloseTo(whole['To drop'], 10);
  });
});

test('the calculator agrees with a case worked out apart', () => {
  // A 6 or more hits: 1/2. 1d6 beats SP 4 on a 5 or 6: 1/3. That is Light, and BODY 6 fails 2/5.
  const { odds, verdict } = calculated({
    bonus: 14,
    band: 'medium',
    damage: '1d6',
    sp: 4,
    btm: -2,
  });
  expect(verdict.text).toBe('6 or more');
  expect(odds.map(({ chance }) => chance)).toEqual(
    [1 / 2, 1 / 6, 1 / 15].map((chance) => expect.closeTo(chance, 12)),
  );
});

test('the calculator names what is wrong with the damage', () => {
  expect(calculated({ damage: '4d6/3d6' }).problem).toMatch(/several damages/);
});

test('learned numbers give a lone player the same odds as the referee’s', () => {
  const learned = { mode: 'auto', 'sp-anyone': 10, 'btm-anyone': -2, 'body-anyone': 6 };
  const known = duel({}, { armour: [layer(10)] }).odds('attack', { mode: 'auto' });
  expect(alone().odds('attack', learned)).toEqual(known);
  expect(Object.keys(known)).toHaveLength(3);
});

describe('only the chance to hit is shown', () => {
  test.each([
    ['with no numbers for the target', alone(), {}],
    ['where each hit wears the armour for the next', duel({}, {}, STAGED), { mode: 'burst' }],
    ['for more dice than can be walked at once', duel({ weapons: [gun('100d100')] }), {}],
  ])('%s', (_, table, values) => {
    expect(Object.keys(table.odds('attack', values))).toEqual(['To hit']);
  });
});

test('the odds of a wound follow a change to point blank, and of armour', () => {
  const woundOnAHit = (values) => {
    const [hit, wound] = calculated({ damage: '1d6', sp: 4, ...values }).odds;
    return wound.chance / hit.chance;
  };
  expect(woundOnAHit({})).toBeCloseTo(1 / 3);
  expect(woundOnAHit({ band: 'pointBlank' })).toBeCloseTo(1);
  expect(woundOnAHit({})).toBeCloseTo(1 / 3);
  expect(woundOnAHit({ sp: 5 })).toBeCloseTo(1 / 6);
});
