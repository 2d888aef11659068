import { expect, test } from 'vitest';
import { classic } from '../../../../src/rules/cyberpunk/classic/classic';
import { fnff3 } from '../../../../src/rules/cyberpunk/fnff3/fnff3';
import { targeting } from '../../../../src/rules/cyberpunk/hex/targeting';
import { drawnMap, fighter, lineValue, openGround, Skirmish } from './skirmish';

const bandAt = (hex, damage, weapon) => {
  const map = openGround(40, 1, { Ann: 'A1', Bo: hex });
  const game = new Skirmish([fighter('Ann'), fighter('Bo')], { map, damage });
  return targeting(game.scene(), { id: 'Bo' }, { weapon }).band;
};

test('the band is that of the weapon in hand, in the words of the damage rules', () => {
  expect(bandAt('E1', fnff3, 'heavy-pistol')).toBe('Short');
  expect(bandAt('E1', classic, 'heavy-pistol')).toBe('Close');
  expect(bandAt('AH1', classic, 'heavy-pistol')).toBe('Extreme');
  expect(bandAt('AH1', classic, 'assault-rifle')).toBe('Close');
  expect(bandAt('AI1', classic, 'heavy-pistol')).toBeUndefined();
  expect(bandAt('A1', classic, 'knife')).toBeUndefined();
});

test.each([fnff3, classic])(
  'one known by name alone brings distance, cover and posture',
  (damage) => {
    const map = drawnMap('...4.', { Ann: 'A1', Bo: 'E1' });
    const game = new Skirmish([fighter('Ann')], {
      map,
      damage,
      strangers: [{ id: 'Bo', name: 'Bo' }],
    });
    const { values } = targeting(game.scene(), { id: 'Bo', posture: 'kneeling' });
    const plan = game.plan('attack', values);
    expect(plan.settings).toMatchObject({ target: 'Bo', metres: 12, cover: '20' });
    expect(lineValue(plan.workings[0], 'Target kneeling (stand-in)')).toBe(-1);
  },
);
