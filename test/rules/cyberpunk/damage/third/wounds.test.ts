import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dashboardOf } from '../../../../../src/rules/common/dashboard';
import { replay, rollThrough } from '../../../../../src/rules/core/replay';
import { hurt, planOf, play, sceneOf, solo } from '../../../../support/play';
import { SEEDED, seededDie } from '../../../../support/seeded';

const alone = (condition, change) => sceneOf([solo('A', { condition, ...change })]);
const woundsAfter = (...args) => play(...args).after('A').condition.wounds.fnff3;

describe('taking a hit', () => {
  it('saves against BODY less every box, counted once', () => {
    // PF 3 − AV 2 + 3 − BTM 2 is 2 more boxes, so the save is 6 − 3.
    expect(woundsAfter(alone(hurt(1)), 'hit', {}, [3, 2, 3, 3])).toEqual({
      boxes: 3,
      stunned: false,
    });
    expect(woundsAfter(alone(hurt(1)), 'hit', {}, [3, 2, 3, 4])).toEqual({
      boxes: 3,
      stunned: true,
    });
  });

  it('shows what each point of Luck buys', () => {
    const { request } = replay(planOf(alone({ luckSpent: 0 }), 'hit').resolve, [3, 2, 4]);
    expect(request.keys.map(request.caption)).toEqual(['30%', '40%', '50%', 'no wound']);
  });

  it('needs no save when Luck buys off the whole wound', () => {
    expect(woundsAfter(alone({ luckSpent: 0 }), 'hit', {}, [3, 2, 4, 3]).boxes).toBe(0);
  });

  it('asks for no PF when the total misses', () => {
    expect(play(alone(), 'hit', { from: 'total' }, [12]).summary).toBe('Missed: 12 against 13');
  });

  it('comes out the same in two halves as in one flow', () => {
    const settings = fc.record({
      weapon: fc.constantFrom('medium-pistol', 'smg', 'kick'),
      mode: fc.constantFrom('single', 'burst', 'auto'),
      band: fc.constantFrom('pointBlank', 'short', 'long'),
      stance: fc.constantFrom('unaware', 'alert', 'defending'),
      cover: fc.constantFrom('0', '10'),
      at: fc.constantFrom('rolled', 'head'),
    });
    fc.assert(
      fc.property(settings, fc.nat(), (values, seed) => {
        const [attacker, target] = [solo('A'), solo('B')];
        const woundsIn = ({ changed }) =>
          changed.findLast(({ id }) => id === 'B')?.condition.wounds;
        const joined = rollThrough(
          planOf(sceneOf([attacker, target]), 'attack', values).resolve,
          seededDie(seed),
        );

        const die = seededDie(seed);
        const { shots: [shot] = [] } = rollThrough(
          planOf(sceneOf([attacker]), 'attack', values).resolve,
          die,
        );
        const given = { ...shot?.values, stance: values.stance };
        const taken = shot && rollThrough(planOf(sceneOf([target]), 'hit', given).resolve, die);
        expect(taken && woundsIn(taken)).toEqual(woundsIn(joined));
      }),
      SEEDED,
    );
  });
});

describe('the track', () => {
  it.each([
    [0, 4, 4],
    [4, 4, 3],
    [4, 2, 2],
    [12, 10, 9],
  ])('at %i, a tap on box %i leaves %i', (boxes, box, left) => {
    expect(woundsAfter(alone(hurt(boxes)), 'mark', { box }).boxes).toBe(left);
  });

  it('lets the stunned try again, with Luck', () => {
    const scene = alone({ ...hurt(3, true), luckSpent: 0 });
    expect(woundsAfter(scene, 'upkeep', {}, [4]).stunned).toBe(true);
    expect(woundsAfter(scene, 'upkeep', { luck: 1 }, [4]).stunned).toBe(false);
  });

  it('changes rolls, but not Reaction or IM', () => {
    const scene = alone(hurt(3), { levels: { Athletics: 4, 'Awareness/Notice': 2 } });
    expect(dashboardOf(scene).figures.map(({ text }) => text)).toEqual(['8', '7', '−3', '3']);
    expect(play(scene, 'dive', {}, [5]).summary).toBe('Dive for cover: 14');
    expect(play(scene, 'awareness', {}, [5]).summary).toBe('Combat Awareness: 12');
    expect(play(scene, 'skill', { skill: 'Dodge', difficulty: 16 }, [5]).summary).toBe(
      'Dodge: 16 against 16, success',
    );
    expect(play(scene, 'skill', { skill: 'Dodge', difficulty: 2 }, [1]).summary).toBe(
      'Dodge: a 1 fails',
    );
  });
});

it('armour lowered by hand stops less, at that location alone', () => {
  const { scene } = play(alone(), 'wear', { at: 'torso', sp: 9 });
  const armour = dashboardOf(scene).panels.find((panel) => panel.isArmour);
  expect(armour.figures.map(({ text }) => text)).toEqual(['0', '1', '2', '2', '0', '0']);
});
