import { describe, expect, test } from 'vitest';
import { hex } from '../../../../../src/rules/cyberpunk/order/hex/hex';
import { blankMap } from '../../../../../src/rules/map/terrain';
import { alone, Firefight, fighter, gun, HEAD, TORSO } from './firefight';

const PASS = 1;
const shotgun = (more = {}) => ({
  weapons: [gun('4/3/2d6', { range: 48, rateOfFire: 10, ...more })],
});
const ids = ({ fields }) => fields.map(({ id }) => id);

test.each([
  ['short', 4],
  ['medium', 3],
  ['long', 2],
  ['extreme', 2],
])('at %s range a shotgun rolls %id6', (band, count) => {
  const values = { band, other: 20 };
  expect(alone(shotgun()).asks('attack', values, [5, TORSO])).toMatchObject({ count });
  const called = { dice: '4d6/3d6/2d6', band: band === 'extreme' ? 'long' : band };
  expect(alone().asks('hit', called, [TORSO])).toMatchObject({ count });
  expect(alone(shotgun()).asks('damage', called, [TORSO])).toMatchObject({ count });
});

test('at point blank it does the most of its first damage', () => {
  const { summary, details } = alone(shotgun()).play('attack', { band: 'pointBlank' }, [5, TORSO]);
  expect([summary, details]).toEqual(['Hit: torso 24', ['19 against 10']]);
});

test.each([
  [undefined, 'Hit slug: torso 12', 4],
  ['5d6', 'Hit slug: torso 10', 5],
])('a slug of %s has no fall-off and no pattern', (slugDamage, summary, count) => {
  const table = alone(shotgun({ load: 'slug', slugDamage }));
  const values = { band: 'long', other: 10 };
  expect(table.plan('attack', values).notes).toEqual([]);
  expect(table.asks('attack', values, [5, TORSO])).toMatchObject({ count });
  expect(table.play('attack', values, [5, TORSO, 10]).summary).toBe(summary);
});

describe('an automatic shotgun', () => {
  const three = { mode: 'auto', shells: 3, band: 'medium' };

  test('three shells at Medium are each at −4, for 3d6', () => {
    const table = alone(shotgun());
    expect(table.plan('attack', three).workings[0].lines.at(-1)).toMatchObject({
      label: '3 shells',
      value: -4,
    });
    const rolls = [10, 1, 9, 10, 4];
    expect(table.asks('attack', three, [...rolls, TORSO])).toMatchObject({ count: 3, sides: 6 });
    const { summary, details } = table.play('attack', three, [...rolls, TORSO, 9, HEAD, 11]);
    expect(summary).toBe('2 hits: head 11; torso 9');
    expect(details).toEqual(['21 against 20, 19 against 20, 24 against 20']);
    expect(table.condition().roundsFired.gun).toBe(3);
  });

  test('has no burst, and no more shells than its ROF', () => {
    const { fields } = alone(shotgun({ rateOfFire: 4 })).plan('attack', { ...three, shells: 9 });
    const field = (id) => fields.find((own) => own.id === id);
    expect(field('mode').choices.map(({ id }) => id)).toEqual(['single', 'auto']);
    expect(field('shells').value).toBe(4);
    expect(ids(alone(shotgun({ rateOfFire: 2 })).plan('attack'))).not.toContain('mode');
  });

  test('takes no aim', () => {
    const bonus = (modifiers) =>
      alone(shotgun()).plan('attack', { ...three, modifiers }).workings[0];
    expect(bonus(['aim2']).value).toBe(bonus([]).value);
  });

  test('has Luck for its first roll alone', () => {
    const table = alone({ ...shotgun(), luck: 3 });
    const { summary } = table.play('attack', { ...three, shells: 2, luck: 3 }, [4, 4]);
    expect(summary).toBe('Miss, 19 against 20, 16 against 20');
  });

  test('stops at a fumble, and keeps the hits before it', () => {
    const { resolve } = alone(shotgun()).plan('attack', { ...three, band: 'short' });
    const labels = [];
    const { summary } = resolve(({ label, count }) => {
      labels.push(label);
      return label === 'Shell 2: Attack' ? 1 : 5 * count;
    });
    expect(summary).toBe('Hit: right arm 20 · Fumble: the gun jams');
    expect(labels).not.toContain('Shell 3: Attack');
  });

  test('hits as often as its shells do, worked out apart', () => {
    // Each of two needs an 8 or more: 3/10. The second is fired after a plain miss: 6/10.
    const odds = alone(shotgun()).odds('attack', { ...three, shells: 2 });
    expect(odds['To hit']).toBeCloseTo(0.3 + 0.6 * 0.3, 12);
  });
});

describe('the pattern', () => {
  const crowd = (cy = {}) => [
    fighter('Ada', shotgun()),
    fighter('Bo', { kind: 'npc' }),
    fighter('Cy', { kind: 'npc', ...cy }),
    fighter('Di', { kind: 'npc' }),
  ];
  const damage = (table) => ['Bo', 'Cy', 'Di'].map((id) => table.wounds(id).damage);
  const picked = { band: 'medium', several: ['on'], also: ['Cy'] };

  test('hits those whom the referee picks, each with dice of their own', () => {
    const table = new Firefight(crowd());
    table.play('attack', picked, [9, TORSO, 10, PASS, TORSO, 5, PASS]);
    expect(damage(table)).toEqual([8, 3, 0]);
  });

  test('hits nobody on a miss', () => {
    expect(new Firefight(crowd()).play('attack', picked, [2]).seen).toHaveLength(1);
  });

  test('is sent as dice to someone on another phone', () => {
    const { shots } = new Firefight(crowd({ kind: 'guest' })).play('attack', picked, [
      9,
      TORSO,
      10,
      PASS,
    ]);
    expect(shots).toMatchObject([{ target: { id: 'Cy' }, words: '1 hit of 3d6' }]);
    const cy = alone();
    cy.play('hit', shots[0].values, [TORSO, 5, PASS]);
    expect(cy.wounds().damage).toBe(3);
  });

  test('is only mentioned to a lone player', () => {
    expect(alone(shotgun()).plan('attack', { band: 'long' }).notes).toEqual([
      'Anyone else in its 3 m pattern is hit too.',
    ]);
  });

  test.each([
    [2, [TORSO, 10, PASS], [8, 0, 0]],
    [6, [TORSO, 10, PASS, TORSO, 5, PASS], [8, 3, 0]],
  ])('on a map fills the target’s hex from Medium on: %i hexes', (far, dice, expected) => {
    const at = (place) => ({ hex: place, facing: 0 });
    const tokens = { Ada: at(0), Bo: at(far), Cy: at(far), Di: at(far + 1) };
    const table = new Firefight(crowd(), {
      order: hex,
      map: { ...blankMap('', { width: 12, height: 3 }), tokens },
    });
    const values = { target: 'Bo' };
    expect(ids(table.plan('attack', values))).not.toContain('several');
    table.play('attack', values, [9, ...dice]);
    expect(damage(table)).toEqual(expected);
  });
});
