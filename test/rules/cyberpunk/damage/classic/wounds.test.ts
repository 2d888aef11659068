import { describe, expect, test } from 'vitest';
import { dashboardOf } from '../../../../../src/rules/common/dashboard';
import { classic } from '../../../../../src/rules/cyberpunk/damage/classic/classic';
import { alone, fighter, layer } from './firefight';

function figures(given) {
  const shown = classic.figures(alone(given).scene());
  return Object.fromEntries(shown.map(({ label, text }) => [label, text]));
}

describe('the track', () => {
  test.each([
    [0, 'Unhurt', '10', '10'],
    [1, 'Light', '10', '10'],
    [4, 'Light', '10', '10'],
    [5, 'Serious', '9', '10'],
    [8, 'Serious', '9', '10'],
    [9, 'Critical', '8', '10'],
    [12, 'Critical', '8', '10'],
    [13, 'Mortal 0', '7', '10'],
    [17, 'Mortal 1', '6', '9'],
    [36, 'Mortal 5', '2', '5'],
    [40, 'Mortal 6', '1', '4'],
    [41, 'Dead', '1', '4'],
  ])('%i damage is %s, and BODY 10 saves at %s and %s', (damage, label, stun, death) => {
    const given = { stats: { BODY: 10 }, wounds: { damage } };
    expect(classic.status(fighter('Ada', given)).label).toBe(label);
    expect(figures(given)).toMatchObject({ 'Stun save': stun, 'Death save': death });
  });

  test('has ten states of four boxes', () => {
    const [{ track }] = dashboardOf(alone({ wounds: { damage: 6 } }).scene()).tracks;
    expect(track.rows.map(({ boxes }) => boxes.length)).toEqual(Array(10).fill(4));
    expect(track.rows[1].title).toBe('Serious');
    expect(track.rows[1].boxes.map(({ state }) => state).join()).toBe('marked,marked,clear,clear');
  });

  test('a tap marks up to a box, and a second tap clears that box', () => {
    const table = alone();
    expect(table.play('mark', { box: 14 }).summary).toBe('14 damage: Mortal 0');
    table.play('mark', { box: 14 });
    expect(table.wounds().damage).toBe(13);
  });

  test('healing to 0 clears all but a lost limb', () => {
    const table = alone({ wounds: { damage: 20, stunned: true, killed: true, lost: ['leftArm'] } });
    expect(table.play('heal', { damage: 0 }).summary).toBe('0 damage: Unhurt, left arm lost');
    expect(table.play('heal', { lost: [] }).summary).toBe('0 damage: Unhurt');
  });

  test('leaves the wounds of other rules alone', () => {
    const table = alone();
    table.condition().wounds.fnff3 = { boxes: 3, stunned: false };
    table.play('mark', { box: 9 });
    expect(table.condition().wounds.fnff3).toEqual({ boxes: 3, stunned: false });
  });
});

describe('stats', () => {
  test.each([
    [4, [9, 7, 8, 5]],
    [5, [7, 7, 8, 5]],
    [9, [5, 4, 4, 5]],
    [13, [3, 3, 3, 5]],
    [40, [3, 3, 3, 5]],
  ])('at %i damage, REF 9, INT 7, COOL 8 and TECH 5 are %j', (damage, expected) => {
    const ada = fighter('Ada', { stats: { REF: 9, INT: 7, COOL: 8 }, wounds: { damage } });
    const stats = ['REF', 'INT', 'COOL', 'TECH'].map((name) => classic.stat(ada, name).value);
    expect(stats).toEqual(expected);
  });

  test.each([
    ['one layer', [layer(10)], '8'],
    ['two layers', [layer(10), layer(12)], '7'],
    ['three layers', [layer(10), layer(12), layer(14)], '5'],
    ['two layers, one with EV 2', [layer(10), layer(12, { ev: 2 })], '5'],
    ['a layer over skinweave', [layer(10), layer(12, { weave: true, implanted: true })], '8'],
    [
      'a layer over subdermal armour',
      [layer(10), layer(18, { name: 'Subdermal', implanted: true })],
      '7',
    ],
    ['a layer and one in the bag', [layer(10), layer(12, { worn: false })], '8'],
  ])('REF 8 in %s', (_, armour, ref) => {
    expect(figures({ armour }).REF).toBe(ref);
  });

  test('pieces that do not overlap are not layers', () => {
    const bare = layer(0).sp;
    const armour = [
      layer(1, { sp: { ...bare, head: 14 } }),
      layer(2, { sp: { ...bare, torso: 9 } }),
    ];
    expect(figures({ armour }).REF).toBe('8');
  });

  test('EV comes off before a wound halves REF', () => {
    expect(figures({ armour: [layer(10, { ev: 2 })], wounds: { damage: 10 } }).REF).toBe('3');
  });

  test('a fourth layer gets a note', () => {
    const { panels } = dashboardOf(alone({ armour: [1, 2, 3, 4].map((sp) => layer(sp)) }).scene());
    expect(panels.find(({ title }) => title === 'Armour').lines).toEqual([
      '4 layers on one location. The rules allow 3.',
    ]);
  });
});
