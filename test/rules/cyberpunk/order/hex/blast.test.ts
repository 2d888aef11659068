import { describe, expect, test } from 'vitest';
import { classic } from '../../../../../src/rules/cyberpunk/damage/classic/classic';
import { fnff3 } from '../../../../../src/rules/cyberpunk/damage/third/third';
import { WEAPONS } from '../../../../../src/rules/cyberpunk/sheet/gear';
import { weaponNamed } from '../../../../../src/rules/cyberpunk/sheet/gear-names';
import { drawnMap, fighter, openGround, Skirmish } from './skirmish';

/** Records who is hit, and behind what cover, in place of wounding them. */
function watched(fighters, map) {
  const hits = [];
  const blastHit = ({ actor }, { weapon, coverSp }) => {
    hits.push([actor.name, weapon.damage, coverSp]);
    return { summary: 'hit', changed: [actor] };
  };
  return { game: new Skirmish(fighters, { map, damage: { ...fnff3, blastHit } }), hits };
}

const trio = () => [fighter('Ann'), fighter('Bo'), fighter('Cy')];
const field = openGround(9, 3, { Ann: 'A2', Bo: 'E2', Cy: 'G2' });

test('a grenade on target hits each one in its radius once, for 6 MP', () => {
  const { game, hits } = watched(trio(), field);
  const plan = game.plan('blast', { hex: 'F2' });
  expect(plan.subtitle).toBe('Grenade at F2: catches Bo, Cy');
  // 15 m is Close for a 60 m throw: REF 8 + 7 reaches 15, and so do 8, 9 and 10.
  expect(plan.odds()[0].chance).toBeCloseTo(0.4);
  expect(game.play('blast', { hex: 'F2' }, [7]).summary).toBe('Grenade at F2: catches Bo, Cy');
  expect(hits).toEqual([
    ['Bo', '6d6', 0],
    ['Cy', '6d6', 0],
  ]);
  expect(game.figure('MP left')).toBe(12);
});

test.each([
  [1, 'G1: catches Cy'],
  [2, 'G2: catches Cy'],
  [3, 'G3: catches Cy'],
  [4, 'F3: catches Bo'],
  [5, 'E2: catches Bo'],
  [6, 'F1: catches Bo'],
])('a miss with a %i on the d6 lands at %s', (d6, words) => {
  const { game } = watched(trio(), field);
  expect(game.play('blast', { hex: 'F2' }, [6, d6]).summary).toBe(`Grenade at ${words}`);
});

test.each([
  [2, 'D1', 'bounces back off a wall to the east'],
  [1, 'D1', 'bounces back off the edge of the map to the north-east'],
  [5, 'C1', 'one hex west'],
])('a miss at D1 with a %i on the d6 ends at %s: %s', (d6, at, words) => {
  const { game } = watched(trio(), drawnMap('....#', { Ann: 'A1' }));
  expect(game.play('blast', { hex: 'D1' }, [2, d6])).toMatchObject({
    summary: `Grenade at ${at}: catches nobody`,
    details: [`10 against 15: ${words}`],
  });
});

test('a blast tells each victim’s lost limbs and saves', () => {
  const game = new Skirmish(trio(), { map: field, damage: classic });
  // Right leg, 12 less BTM 2, then the death save and the stun save.
  expect(game.play('blast', { kind: 'mine', hex: 'D2' }, [7, 12, 3, 9]).details).toEqual([
    'Bo: Right leg: 10 damage. Critical, stunned, right leg lost. Over 8 takes the right leg. ' +
      'Death save needs 6 or under: rolled 3. Stun save needs 4 or under: rolled 9',
  ]);
});

test.each([
  [classic, [7, 8, 1]],
  [fnff3, [7, 2, 1]],
])(
  'whoever sets a blast off rolls location and damage, and the victim saves (%#)',
  (damage, dice) => {
    const game = new Skirmish(trio(), { map: field, damage });
    const rollers = [];
    game.plan('blast', { kind: 'mine', hex: 'D2' }).resolve(({ by }) => dice[rollers.push(by) - 1]);
    expect(rollers).toEqual(['Ann', 'Ann', 'Bo']);
  },
);

test('walls shelter, cover counts, and a placed charge needs no roll or MP', () => {
  const { game, hits } = watched(trio(), drawnMap('.#.3.', { Ann: 'C1', Bo: 'A1', Cy: 'E1' }));
  game.play('blast', { kind: 'c6', hex: 'C1', damage: '8d10' }, []);
  expect(hits).toEqual([
    ['Ann', '8d10', 0],
    ['Cy', '8d10', 15],
  ]);
  expect(game.figure('MP left')).toBe(18);
});

test('one caught by their own grenade both pays for it and is wounded', () => {
  const game = new Skirmish([fighter('Ann')], { map: openGround(2, 1, { Ann: 'A1' }) });
  // On target, torso, then a 2 for damage: PF 4 + 2 − BTM 2 is 4 boxes. The save needs a 2.
  game.play('blast', { hex: 'B1' }, [9, 3, 2, 1]);
  expect(game.scene().actor.condition.wounds.fnff3).toEqual({ boxes: 4, stunned: false });
  expect(game.figure('MP left')).toBe(12);
});

test('a guest’s wound is left to their own phone', () => {
  const { game, hits } = watched([fighter('Ann'), fighter('Bo', {}, { kind: 'guest' })], field);
  const mine = { kind: 'mine', hex: 'E2' };
  expect(game.play('blast', mine).details).toEqual(['Bo: one hit of 6d6']);
  expect(hits).toEqual([]);
});

test('with real miniatures, a throw says where it lands, and the caught are ticked', () => {
  const { game, hits } = watched([fighter('Ann')]);
  expect(game.play('blast', { band: 'long' }, [5, 2])).toMatchObject({
    summary: 'Grenade: one hit of 6d6, radius 1 hex',
    details: ['13 against 25: one hex east'],
  });
  game.play('blast', { delivery: 'lands', cover: '10' }, []);
  expect(hits).toEqual([['Ann', '6d6', 10]]);
});

test.each([
  [{ hex: 'B1' }, 'B1 is a wall.'],
  [{ hex: '' }, 'Name a hex from A1 to C1.'],
  [{ kind: 'rpg', hex: 'C1' }, 'No line of sight to that hex.'],
  [{ kind: 'mine', hex: 'C1', damage: 'lots' }, '“lots” names no dice. Enter dice, such as 2d6+1.'],
])('%o is refused: %s', (values, reason) => {
  const { game } = watched(trio(), drawnMap('.#.', { Ann: 'A1' }));
  expect(game.plan('blast', values).refusal).toBe(reason);
});

describe('a weapon on the sheet', () => {
  const armed = (change, damage) => {
    const ann = fighter('Ann', {}, { weapons: [{ ...WEAPONS.grenade, ...change }] });
    return new Skirmish([ann, fighter('Bo', {}, { kind: 'guest' })], { map: field, damage });
  };
  const atBo = { hex: 'E2', delivery: 'lands' };

  test.each([
    [{ pf: 9 }, fnff3, 'PF 9'],
    [{ pf: 9 }, classic, '6d6'],
    [{ load: 'ap' }, classic, '6d6 AP'],
  ])('with %j tells a guest all that the hit does (%#)', (change, damage, words) => {
    expect(armed(change, damage).play('blast', atBo).details).toEqual([`Bo: one hit of ${words}`]);
  });

  test('with a PF and no dice is refused under Classic FNFF', () => {
    const noDice = { pf: 9, damage: '' };
    expect(armed(noDice, classic).plan('blast', atBo).refusal).toBe('No damage is given.');
    expect(armed(noDice, fnff3).plan('blast', atBo).refusal).toBeUndefined();
  });

  test.each([
    ['Micro-missile launcher', false],
    ['Microwaver', true],
  ])('named %s leaves a micro-missile to the stand-in damage: %s', (name, isStandIn) => {
    const { notes } = armed(weaponNamed(name)).plan('blast', { ...atBo, kind: 'micro' });
    expect(notes.join().includes('stand-in')).toBe(isStandIn);
  });
});
