import { describe, expect, it } from 'vitest';
import { roundsLeft, withSheet } from '../../src/rules/common/magazine';
import { layeredSp } from '../../src/rules/cyberpunk/damage/classic/layers';
import { layersAt } from '../../src/rules/cyberpunk/sheet/armour';
import { ARMOUR } from '../../src/rules/cyberpunk/sheet/gear';
import { hurt, play, sceneOf, solo } from '../support/play';
import { armed, person } from './fuzion/table';

describe.each([
  ['Cyberpunk', solo('me')],
  ['Fuzion', person('me', {}, {}, armed({ id: 'gun' }))],
])('a %s magazine that is resized', (_, fighter) => {
  const [gun] = fighter.sheet.weapons;
  const sheetWith = (magazine) => ({ ...fighter.sheet, weapons: [{ ...gun, magazine }] });

  it.each([
    { from: 30, fired: 12, sizes: [40], left: 18 },
    { from: 30, fired: 0, sizes: [40], left: 30 },
    { from: 30, fired: 12, sizes: [4, 40], left: 18 },
    { from: 30, fired: 12, sizes: [0, 40], left: 18 },
    { from: 30, fired: 12, sizes: [2, 20], left: 18 },
    { from: 30, fired: 12, sizes: [10], left: 10 },
    { from: 30, fired: 30, sizes: [4, 40], left: 0 },
    { from: 0, fired: 0, sizes: [3, 30], left: 30 },
  ])(
    'from $from with $fired fired, through $sizes, holds $left',
    ({ from, fired, sizes, left }) => {
      const condition = { ...fighter.condition, roundsFired: { [gun.id]: fired } };
      const opened = { ...fighter, sheet: sheetWith(from), condition };
      const edited = sizes.reduce((now, size) => withSheet(now, sheetWith(size), opened), opened);
      expect(roundsLeft(edited, edited.sheet.weapons[0])).toBe(left);
    },
  );
});

it('Heal or correct opens at the boxes that are marked', () => {
  const scene = sceneOf([solo('me', { condition: hurt(4) })]);
  expect(play(scene, 'heal').summary).toBe('4 boxes marked');
});

it('an implant is innermost, wherever the sheet lists it', () => {
  const layer = (id, torso) => ({ ...ARMOUR.jacket, id, sp: { ...ARMOUR.jacket.sp, torso } });
  const armour = [ARMOUR.skinweave, layer('coat', 20), layer('vest', 10)];
  // 10 over the skinweave's 12 is 17, and 20 over that is 25.
  expect(layeredSp(layersAt(solo('me', { sheet: { armour } }), 'torso')).value).toBe(25);
});
