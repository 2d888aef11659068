// Every row of the text's three tables.

import { describe, expect, test } from 'vitest';
import { Form } from '../../../../../src/rules/core/form';
import { classic } from '../../../../../src/rules/cyberpunk/damage/classic/classic';
import { fnff3 } from '../../../../../src/rules/cyberpunk/damage/third/third';
import { blastArea, chooseCharge } from '../../../../../src/rules/cyberpunk/order/hex/blast/charge';
import { metresToHexes } from '../../../../../src/rules/cyberpunk/order/hex/conversions';
import { guide } from '../../../../../src/rules/cyberpunk/order/hex/guide';
import { hexName, hexNamed } from '../../../../../src/rules/map/grid';
import { newTable } from '../../../../../src/rules/registry';
import { fighter, openGround, Skirmish } from './skirmish';

describe.each([
  ['FNFF the Third', fnff3],
  ['Classic FNFF', classic],
])('Movement Points under %s', (_, damage) => {
  test.each([
    ['clear', 'standing', 1],
    ['rough', 'standing', 2],
    ['stairs', 'standing', 2],
    ['climb', 'standing', 4],
    ['prone', 'standing', 4],
    ['kneel', 'standing', 2],
    ['stand', 'prone', 6],
    ['stand', 'kneeling', 2],
    ['crawl', 'prone', 6],
    ['snap', 'standing', 4],
    ['shot', 'standing', 6],
    ['melee', 'standing', 6],
    ['hand', 'standing', 4],
  ])('%s, when %s, is priced and paid at %i', (action, posture, mp) => {
    const game = new Skirmish([fighter('Ann', { posture })], { damage });
    expect(game.plan(action).note).toBe(`${mp} MP`);
    game.play(action);
    expect(game.figure('MP left')).toBe(18 - mp);
  });

  test('a reload is 10', () => {
    const game = new Skirmish([fighter('Ann')], { damage });
    game.play('shot');
    expect(game.plan('reload').note).toBe('10 MP');
    expect(game.play('reload').summary).toBe('Reloaded Heavy pistol');
    expect(game.figure('MP left')).toBe(2);
  });

  test.each([
    [10, 5],
    [11, 10],
    [20, 10],
    [30, 15],
  ])('%i rounds of full auto are %i', (rounds, mp) => {
    const game = new Skirmish([fighter('Ann')], { damage });
    game.play('auto', { rounds });
    expect(game.figure('MP left')).toBe(18 - mp);
  });
});

test.each([
  ['a burst', { weapon: 'assault-rifle', mode: 'burst' }, 6],
  ['a throw', { weapon: 'grenade' }, 6],
  ['suppressive fire', { weapon: 'assault-rifle', mode: 'suppress', rounds: 20 }, 10],
])('%s has a stand-in price, labelled so', (_, values, mp) => {
  const game = new Skirmish([fighter('Ann')], { damage: classic });
  expect(game.plan('attack', values).notes).toContain(`Costs ${mp} of 18 MP (stand-in).`);
  game.play('attack', values);
  expect(game.figure('MP left')).toBe(18 - mp);
});

describe('hex ranges', () => {
  const printed = guide
    .topics(newTable('table', 'classic'))
    .find(({ table }) => table?.[0][0] === 'Metres').table;
  test.each([
    [10, 3],
    [20, 6],
    [40, 13],
    [50, 16],
    [150, 50],
    [200, 66],
    [300, 100],
    [400, 133],
    [450, 150],
    [1000, 333],
  ])('%i m is %i hexes', (metres, hexes) => {
    const { figures } = metresToHexes.calculate(new Form({ metres }));
    expect(figures).toMatchObject([{ label: 'Hexes', text: `${hexes}` }]);
    expect(printed).toContainEqual([`${metres}`, `${hexes}`]);
  });
});

describe('blast radii', () => {
  const map = openGround(60, 21);
  const area = (values) => [
    ...blastArea(map, hexNamed(map, 'K11'), chooseCharge(new Form(values))).keys(),
  ];

  // Radius 1, 2, 3 and 4 hold 7, 19, 37 and 61 hexes.
  test.each([
    ['grenade', 1, 7],
    ['molotov', 1, 7],
    ['molotov', 3, 37],
    ['flame', 1, 7],
    ['mine', 1, 7],
    ['c6', 0.5, 7],
    ['c6', 1, 19],
    ['c6', 2, 61],
    ['rpg', 1, 19],
    ['missile', 1, 19],
    ['micro', 1, 7],
  ])('%s × %d covers %i hexes', (kind, amount, hexes) => {
    expect(area({ kind, amount })).toHaveLength(hexes);
  });

  test('a claymore covers two rows, 25 ahead and 2 behind', () => {
    const names = area({ kind: 'claymore', facing: '1' }).map((hex) => hexName(map, hex));
    expect(names).toHaveLength(2 * (25 + 1 + 2));
    expect(names).toEqual(expect.arrayContaining(['I11', 'AJ11', 'I12', 'AJ12']));
    expect(names.every((name) => /^[A-Z]+1[12]$/.test(name))).toBe(true);
  });
});
