import { describe, expect, it } from 'vitest';
import { term } from '../../../../../src/rules/core/workings';
import { armourValue } from '../../../../../src/rules/cyberpunk/damage/third/armour-value';
import {
  damagePf,
  loadNotes,
  marginBonus,
  maximumMetal,
  shotPf,
  weaponPf,
} from '../../../../../src/rules/cyberpunk/damage/third/penetration';
import { WEAPONS } from '../../../../../src/rules/cyberpunk/sheet/gear';
import { LOADS } from '../../../../../src/rules/cyberpunk/sheet/loads';
import { linesOf, solo } from '../../../../support/play';

const TEXT = { options: {}, charts: {} };
const EXAMPLES = { options: { rounding: 'examples' } };
const layers = (...sps) => sps.map((sp) => term('Layer', sp));

describe('a weapon’s PF', () => {
  it.each([
    ['1D6', 'standard', 1],
    ['2D6+1', 'standard', 2],
    ['5D6', 'standard', 4],
    ['4D10', 'standard', 6],
    ['6D10 AP', 'ap', 16],
    ['5d6', 'ap', 6],
    ['5d6', 'apThird', 7],
    ['5d6 AP', 'apQuarter', 8],
    ['5d6', 'api', 6],
    ['5d6', 'dual', 6],
    ['5d6', 'rocket', 6],
    ['5d6', 'mono', 7],
    ['5d6', 'edged', 4],
    ['5d6', 'hollow', 4],
    ['5d6', 'flechette', 4],
    ['4d6/3d6/2d6', 'standard', 3],
    ['1d6/2', 'standard', 0],
  ])('of %s loaded with %s is %i', (damage, load, pf) => {
    expect(damagePf(damage, LOADS[load]).pf.value).toBe(pf);
  });

  it('rounds its two increases once, and shows each step', () => {
    expect(linesOf(damagePf('6D10 AP', LOADS.ap).pf)).toEqual([
      ['Average of 6D10 AP', 33],
      ['÷ 5, to the nearest', 7],
      ['D10s × 1.5', 10.5],
      ['Armour piercing × 1.5', 15.75],
      ['To the nearest', 16],
    ]);
  });

  it('is a slug’s own, raised as for half SP', () => {
    // 4d6+2 averages 16: PF 3, and half as much again.
    expect(weaponPf({ ...WEAPONS.shotgun, load: 'slug' }, TEXT).pf.value).toBe(5);
  });

  it('says which loads it leaves out', () => {
    const spares = ['ap', 'hollow', 'api'].map((load) => ({ load, count: 1 }));
    expect(loadNotes({ ...WEAPONS.smg, spares }, TEXT)).toEqual([
      'Hollow point counts as standard under these rules.',
      'Incendiary AP does not burn under these rules.',
    ]);
    expect(loadNotes(WEAPONS.smg, TEXT)).toEqual([]);
  });

  it('can be typed, whatever the damage says', () => {
    expect(weaponPf({ ...WEAPONS.smg, damage: 'Varies', pf: 5 }, TEXT).pf.value).toBe(5);
  });

  it('takes the melee bonus before dividing, and stops at 0', () => {
    const wielder = (BODY) => solo('A', { stats: { BODY } });
    expect(weaponPf(WEAPONS.knife, TEXT, wielder(12)).pf.value).toBe(2);
    expect(weaponPf({ ...WEAPONS.knife, damage: '1d6/3-3' }, TEXT, wielder(2)).pf.value).toBe(0);
  });
});

describe('an attack’s PF', () => {
  it.each([
    ['pointBlank', false, 6],
    ['short', false, 3],
    ['medium', true, 5],
    ['long', false, 2],
    ['extreme', false, 2],
    ['pointBlank', true, 8],
  ])('from PF 3 at %s, burst %s, is %i', (band, isBurst, pf) => {
    expect(shotPf(term('PF', 3), band, isBurst).value).toBe(pf);
  });

  it.each([
    [0, 0, 0],
    [4, 0, 1],
    [5, 1, 1],
    [7, 1, 2],
    [10, 2, 2],
  ])('for a margin of %i gains %i by the text and %i by the examples', (margin, text, examples) => {
    expect([marginBonus(margin, TEXT).value, marginBonus(margin, EXAMPLES).value]).toEqual([
      text,
      examples,
    ]);
  });
});

describe('AV', () => {
  it.each([
    [[], 0, 0],
    [[14], 2, 3],
    [[25, 14, 12], 5, 6],
    [[4, 4], 0, 1],
  ])('of SP %j is %i by the text and %i by the examples', (sps, text, examples) => {
    expect(armourValue(layers(...sps), TEXT).value).toBe(text);
    expect(armourValue(layers(...sps), EXAMPLES).value).toBe(examples);
  });

  it('goes to Maximum Metal unrounded', () => {
    expect(maximumMetal(armourValue(layers(25), TEXT), 'Armour').value).toBe(1.25);
  });
});
