import { describe, expect, test } from 'vitest';
import { classic } from '../../../../../src/rules/cyberpunk/damage/classic/classic';
import { fnff3 } from '../../../../../src/rules/cyberpunk/damage/third/third';
import {
  attacksAt,
  handsOn,
  meleeHint,
  targeting,
} from '../../../../../src/rules/cyberpunk/order/hex/targeting';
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
      strangers: [{ id: 'Bo', name: 'Bo', posture: 'kneeling' }],
    });
    const { values } = targeting(game.scene(), { id: 'Bo' });
    const plan = game.plan('attack', values);
    expect(plan.settings).toMatchObject({ target: 'Bo', metres: 12, cover: '20' });
    expect(lineValue(plan.workings[0], 'Target kneeling (stand-in)')).toBe(-1);
  },
);

describe.each([fnff3, classic])('on a joined board', (damage) => {
  const facing = (ground, places) => {
    const strangers = Object.keys(places).map((id) => ({ id, name: id }));
    const map = drawnMap(ground, { Ann: 'A1', ...places });
    return new Skirmish([fighter('Ann')], { map, damage, strangers });
  };

  test('an attack opened from Play takes its distance and cover from the map', () => {
    const { settings } = facing('...4.', { Bo: 'E1' }).plan('attack');
    expect(settings).toMatchObject({ target: 'Bo', metres: 12, cover: '20' });
  });

  test('a wall stops a shot', () => {
    expect(facing('..#..', { Bo: 'E1' }).plan('attack').refusal).toBe('No line of sight to Bo.');
  });

  test('an attack starts at the one opponent who shares the hex', () => {
    const { settings, refusal } = facing('...', { Bo: 'C1', Cy: 'A1' }).plan('hand');
    expect([settings.target, refusal]).toEqual(['Cy', undefined]);
  });

  test('melee needs a shared hex', () => {
    const stab = (hex) => facing('...', { Bo: hex }).plan('attack', { weapon: 'knife' }).refusal;
    expect(stab('C1')).toBe('Melee needs a shared hex, and Bo is 2 hexes away.');
    expect(stab('A1')).toBeUndefined();
  });
});

test('split fire on a joined board needs sight of each target', () => {
  const map = drawnMap('..#.', { Ann: 'A1', Bo: 'B1', Cy: 'D1' });
  const strangers = ['Bo', 'Cy'].map((id) => ({ id, name: id }));
  const game = new Skirmish([fighter('Ann')], { map, damage: classic, strangers });
  const split = { weapon: 'assault-rifle', mode: 'auto', several: ['on'], also: ['Cy'] };
  expect(game.plan('attack', split).refusal).toBe('Cy: No line of sight to Cy.');
});

test('an attack says beforehand who is behind cover', () => {
  const map = drawnMap('..4.4.', { Ann: 'A1', Bo: 'B1', Cy: 'D1' });
  const game = new Skirmish(
    ['Ann', 'Bo', 'Cy'].map((name) => fighter(name)),
    { map, damage: classic },
  );
  const notes = (values) => game.plan('attack', values).notes.join(' ');
  const split = { weapon: 'assault-rifle', mode: 'auto', several: ['on'], also: ['Cy'] };
  expect(notes({ target: 'Bo' })).not.toContain('cover');
  expect(notes({ target: 'Cy' })).toContain('Cy behind cover, SP 20');
  expect(notes({ ...split, target: 'Bo' })).toContain('Cy is behind cover, SP 20');
});

test('each kind of attack is judged against the tapped target', () => {
  const map = openGround(3, 1, { Ann: 'A1', Bo: 'A1', Cy: 'B1' });
  const game = new Skirmish(
    ['Ann', 'Bo', 'Cy'].map((name) => fighter(name)),
    { map },
  );
  const barred = (id) =>
    attacksAt(game.scene(), { id })
      .filter(({ refusal }) => refusal)
      .map(({ label }) => label);
  expect(barred('Bo')).toEqual([]);
  expect(barred('Cy')).toEqual(['Melee', 'Hand to hand']);
});

test('a first move that stops beside an opponent is too far for melee', () => {
  const hint = (phase, hexes) =>
    meleeHint(new Skirmish([fighter('Ann', { phase })]).scene(), hexes);
  expect(hint('first', 1)).toMatch(/^Too far for melee/);
  expect(hint('first', 2)).toBeUndefined();
  expect(hint('second', 1)).toBeUndefined();
});

test('a token offers a grapple in one’s own hex, and care from the next', () => {
  const map = drawnMap('...', { Ann: 'A1', Bo: 'A1', Cy: 'B1', Di: 'C1' });
  const strangers = ['Bo', 'Cy', 'Di'].map((id) => ({ id, name: id, isPlayer: id !== 'Bo' }));
  const scene = new Skirmish([fighter('Ann')], { map, damage: classic, strangers }).scene();
  const offered = strangers.map((target) => handsOn(scene, target).map(({ id }) => id));
  expect(offered).toEqual([['grapple'], ['stabilise'], []]);
});
