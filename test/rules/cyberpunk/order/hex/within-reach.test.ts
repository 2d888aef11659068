// What the map and a fighter's own body put out of reach.
import { describe, expect, test } from 'vitest';
import { withWounds } from '../../../../../src/rules/contracts/fighter';
import { classic } from '../../../../../src/rules/cyberpunk/damage/classic/classic';
import { UNHURT } from '../../../../../src/rules/cyberpunk/damage/classic/wounds';
import { fighter, openGround, Skirmish } from './skirmish';

const wounded = (name, wounds) => withWounds(fighter(name), { classic: { ...UNHURT, ...wounds } });

describe('stabilising', () => {
  const ward = (places) =>
    new Skirmish(
      [
        wounded('Ann', { damage: 13 }),
        wounded('Bo', { damage: 13 }),
        wounded('Cy', { damage: 13 }),
      ],
      {
        damage: classic,
        map: openGround(6, 1, { Ann: 'A1', ...places }),
      },
    );

  test.each([
    [{ Bo: 'A1' }, undefined],
    [{ Bo: 'B1' }, undefined],
    [{ Bo: 'C1' }, 'Stabilising needs the same or the next hex, and Bo is 2 hexes away.'],
    [{}, 'Bo is not on the map. Place their token first, under Edit.'],
  ])('from A1, with %j: %s', (places, refusal) => {
    expect(ward(places).plan('stabilise', { patient: 'Bo' }).refusal).toBe(refusal);
  });

  test('opens on the patient who is within reach, and never on oneself', () => {
    const game = ward({ Bo: 'F1', Cy: 'B1' });
    expect(game.plan('stabilise').settings.patient).toBe('Cy');
    expect(game.plan('stabilise', { patient: 'Ann' }).settings.patient).toBe('Cy');
  });
});

describe('without a token', () => {
  const pair = (places, rest) =>
    new Skirmish([fighter('Ann'), fighter('Bo')], { map: openGround(6, 1, places), ...rest });

  test.each([
    ['attack', { Bo: 'C1' }, 'Ann'],
    ['attack', { Ann: 'A1' }, 'Bo'],
    ['melee', { Bo: 'C1' }, 'Ann'],
    ['blast', { Bo: 'C1' }, 'Ann'],
  ])('%s is refused with only %j placed', (action, places, missing) => {
    expect(pair(places).plan(action, { hex: 'C1' }).refusal).toBe(
      `${missing} is not on the map. Place their token first, under Edit.`,
    );
  });

  test('a joined player, who cannot place one, is told to ask', () => {
    const { refusal } = pair({ Bo: 'C1' }, { strangers: [] }).plan('attack');
    expect(refusal).toBe('Ann is not on the map. Ask the referee to place the token.');
  });
});

describe('lost limbs', () => {
  const without = (...lost) => new Skirmish([wounded('Ann', { lost })], { damage: classic });

  test.each([
    [['leftArm'], 18, 6, 'standing'],
    [['leftLeg'], 9, 3, 'standing'],
    [['leftLeg', 'rightLeg'], 6, 2, 'prone'],
  ])('at MA 6, %j leaves %i MP and %i hexes, %s', (lost, mp, hexes, posture) => {
    const game = without(...lost);
    expect([game.figure('MP left'), game.figure('Hexes left')]).toEqual([mp, hexes]);
    expect(game.turn().posture).toBe(posture);
  });

  test('with no legs one crawls, and cannot get up', () => {
    const game = without('leftLeg', 'rightLeg');
    expect(game.plan('stand').refusal).toBe('Ann has no legs, and can only crawl.');
    expect(game.play('crawl').summary).toBe('Crawled a hex, 6 MP');
  });

  test.each([
    [['leftArm'], 'heavy-pistol', undefined],
    [['leftArm', 'rightArm'], 'heavy-pistol', 'Ann has no arms.'],
    [['leftArm', 'rightArm'], 'punch', 'Ann has no arms.'],
    [['leftArm', 'rightArm'], 'kick', undefined],
    [['leftLeg'], 'kick', 'Ann needs both legs to kick.'],
  ])('with %j lost, an attack with %s: %s', (lost, weapon, refusal) => {
    expect(without(...lost).plan('attack', { weapon }).refusal).toBe(refusal);
  });

  test.each(['blast', 'stabilise'])('with no arms, %s is refused', (action) => {
    expect(without('leftArm', 'rightArm').plan(action).refusal).toBe('Ann has no arms.');
  });
});
