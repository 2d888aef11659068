import { describe, expect, it } from 'vitest';
import { atRest } from '../../../../src/rules/common/effects';
import { bandAt } from '../../../../src/rules/cyberpunk/attack/range';
import { ARMOUR } from '../../../../src/rules/cyberpunk/sheet/gear';
import { weaponNamed } from '../../../../src/rules/cyberpunk/sheet/gear-names';
import { combatSense, skill } from '../../../../src/rules/cyberpunk/sheet/skills';
import {
  btm,
  initiativeModifier,
  meleeBonus,
  reaction,
} from '../../../../src/rules/cyberpunk/sheet/stats';
import { PLAIN_WEAPON, rangeOf } from '../../../../src/rules/cyberpunk/sheet/weapons';
import { linesOf, solo } from '../../../support/play';

const sheetWith = (change) => solo('A', change).sheet;

describe('BODY', () => {
  it.each([
    [2, 0, -2],
    [3, 1, -1],
    [4, 1, -1],
    [5, 2, 0],
    [7, 2, 0],
    [8, 3, 1],
    [9, 3, 1],
    [10, 4, 2],
    [11, 5, 4],
    [12, 5, 4],
    [13, 5, 6],
    [14, 5, 6],
    [15, 5, 8],
  ])('%i has BTM %i and a melee bonus of %i', (BODY, modifier, bonus) => {
    const sheet = sheetWith({ stats: { BODY } });
    expect([btm(atRest(sheet)).value, meleeBonus(atRest(sheet)).value]).toEqual([modifier, bonus]);
  });
});

describe('Reaction and IM', () => {
  it('round down, and say so', () => {
    const sheet = sheetWith({ stats: { REF: 9, INT: 7, COOL: 7 } });
    expect(linesOf(reaction(atRest(sheet)))).toEqual([
      ['REF', 9],
      ['INT', 7],
      ['COOL', 7],
      ['÷ 3, rounded down', 7],
    ]);
    expect(initiativeModifier(atRest(sheet)).value).toBe(8);
  });

  it('count active boosts and worn EV only', () => {
    const boosts = [
      { id: 'on', name: 'On', bonuses: [{ to: 'REF', amount: 5 }], active: true },
      { id: 'off', name: 'Off', bonuses: [{ to: 'INT', amount: 9 }], active: false },
    ];
    const armour = [ARMOUR.hardSuit, { ...ARMOUR.trousers, worn: false }];
    expect(reaction(atRest(sheetWith({ sheet: { boosts, armour } }))).value).toBe(9);
  });

  it('never let IM under 1', () => {
    expect(
      initiativeModifier(atRest(sheetWith({ stats: { REF: 20, INT: 20, COOL: 20 } }))).value,
    ).toBe(1);
  });
});

describe('skills', () => {
  it.each(['Dodge/Escape', 'dodge & escape', '*Dodge/Escape', ' DODGE '])('finds %j', (name) => {
    expect(skill(sheetWith({ levels: { Dodge: 0, [name]: 7 } }), 'dodge').value).toBe(7);
  });

  it('counts Combat Sense once', () => {
    const sheet = sheetWith({ levels: { 'combat sense': 4 }, sheet: { combatSense: 4 } });
    expect(combatSense(sheet).value).toBe(4);
  });
});

describe('range bands', () => {
  it.each([
    [1, 'pointBlank'],
    [1.5, 'short'],
    [12.5, 'short'],
    [13, 'medium'],
    [25, 'medium'],
    [50, 'long'],
    [100, 'extreme'],
    [101, undefined],
  ])('put %d m at %s for a range of 50', (metres, band) => {
    expect(bandAt(metres, 50)).toBe(band);
  });
});

it.each([
  ['Frag grenade', null, 60],
  ['Molotov cocktail', null, 60],
  ['Throwing knife', null, 18],
  ['Throwing knife', 25, 25],
])('at BODY 6, a thrown %s of range %s reaches %d m', (name, range, metres) => {
  const { sheet } = solo('Ann');
  expect(
    rangeOf(atRest(sheet), {
      ...PLAIN_WEAPON,
      id: 'w',
      kind: 'thrown',
      ...weaponNamed(name),
      range,
    }),
  ).toBe(metres);
});
