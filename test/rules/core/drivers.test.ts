import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { d6, d10, dice, spoken } from '../../../src/rules/core/dice';
import { chanceOf, repeated, spread, walk } from '../../../src/rules/core/odds';
import { replay, rollOn, rollThrough } from '../../../src/rules/core/replay';
import { SEEDED, seededDie } from '../../support/seeded';

const exploding = (roll) => {
  const first = roll(d10('First'));
  return first === 10 ? first + roll(d10('Again')) : first;
};

describe('replay', () => {
  it('stops at the first missing die, and names it', () => {
    expect(replay(exploding, [10])).toMatchObject({ state: 'asking', request: { label: 'Again' } });
    expect(replay(exploding, [10, 3])).toEqual({ state: 'done', result: 13 });
  });

  it.each([[[11]], [[0]], [[2.5]], [[4, 4]]])('refuses the answers %j', (answers) => {
    expect(replay(exploding, answers)).toEqual({ state: 'stale' });
  });

  it('lets a fault in the rule through', () => {
    const faulty = () => {
      throw new RangeError('fault');
    };
    expect(() => replay(faulty, [])).toThrow(RangeError);
  });
});

describe('the app’s dice', () => {
  it('stop at a decision', () => {
    const rule = (roll) => roll(d6('Damage')) - roll(spoken('Luck', 0, 3, [])) + roll(d6('Save'));
    expect(rollOn(rule, [], () => 4)).toEqual([4]);
    expect(rollOn(rule, [4, 2], () => 1)).toEqual([4, 2, 1]);
  });

  it('give what the same dice give when tapped', () => {
    const rule = (roll) => [exploding(roll), roll(dice(3, 6, 'Sum'))];
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const tapped = replay(rule, rollOn(rule, [], seededDie(seed)));
        expect(tapped).toEqual({ state: 'done', result: rollThrough(rule, seededDie(seed)) });
      }),
      SEEDED,
    );
  });
});

describe('exact odds', () => {
  it('know the 3d6 curve', () => {
    const sums = spread((roll) => roll(dice(3, 6, 'Sum')));
    expect(sums.get(3)).toBeCloseTo(1 / 216, 12);
    expect(sums.get(10)).toBeCloseTo(27 / 216, 12);
  });

  it('follow dice that depend on dice', () => {
    expect(chanceOf((roll) => exploding(roll) >= 18)).toBeCloseTo(0.03, 12);
  });

  it('combine repeats, and pile what is past the cap on it', () => {
    const twoDice = repeated(
      spread((roll) => roll(d6('One'))),
      2,
      10,
    );
    expect(twoDice.get(7)).toBeCloseTo(6 / 36, 12);
    expect(twoDice.get(10)).toBeCloseTo(6 / 36, 12);
  });

  it('have branches that sum to 1, whatever the rule asks for', () => {
    const step = fc.record({
      count: fc.integer({ min: 1, max: 3 }),
      sides: fc.integer({ min: 2, max: 6 }),
      stopAt: fc.nat(12),
    });
    fc.assert(
      fc.property(fc.array(step, { maxLength: 3 }), (steps) => {
        const rule = (roll) => steps.some((at) => roll(dice(at.count, at.sides, '')) <= at.stopAt);
        let total = 0;
        walk(rule, (_, chance) => {
          total += chance;
        });
        expect(total).toBeCloseTo(1, 10);
      }),
      SEEDED,
    );
  });
});
