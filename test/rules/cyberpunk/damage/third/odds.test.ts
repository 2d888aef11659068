import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Form } from '../../../../../src/rules/core/form';
import { walk } from '../../../../../src/rules/core/odds';
import { calculator } from '../../../../../src/rules/cyberpunk/damage/third/calculator';
import { hurt, planOf, sceneOf, solo } from '../../../../support/play';
import { SEEDED } from '../../../../support/seeded';

const SHOT = { bonus: 15, pf: 2, band: 'short', difficulty: 13, av: 2, btm: 2, body: 6 };
const chances = (odds) => odds.map(({ chance }) => chance);
const calculate = (values) =>
  calculator.calculate(new Form({ ...SHOT, ...values }), { options: {} });

it('gives the odds of a pistol shot that were worked out by hand', () => {
  const [hit, wound, drop] = chances(calculate({}).odds);
  expect(hit).toBeCloseTo(0.8, 10);
  expect(wound).toBeCloseTo(0.59667, 5);
  expect(drop).toBeCloseTo(0.4075, 10);
});

it('takes BTM as the books print it too', () => {
  expect(calculate({ btm: -2 }).odds).toEqual(calculate({ btm: 2 }).odds);
});

it.each([
  [5, '2 or more'],
  [13, '3 or more'],
  [21, '10'],
  [25, '10, then 5 or more'],
  [31, 'more than the dice give'],
])('says what a difficulty of %i needs: %s', (difficulty, text) =>
  expect(calculate({ difficulty }).verdict.text).toBe(text),
);

it('agrees with walking the whole attack, branch by branch', () => {
  const settings = fc.record({
    mode: fc.constantFrom('single', 'burst', 'auto'),
    band: fc.constantFrom('pointBlank', 'short', 'medium', 'long'),
    stance: fc.constantFrom('unaware', 'alert'),
    at: fc.constantFrom('rolled', 'torso'),
  });
  fc.assert(
    fc.property(settings, fc.nat(9), (values, boxes) => {
      const scene = sceneOf([solo('A'), solo('B', { condition: hurt(boxes) })]);
      // Two hits at Long range, where few rolls hit, is as much full auto as can be walked.
      const limits =
        values.mode === 'auto' ? { rounds: 2, band: 'long', stance: 'alert', other: -4 } : {};
      const plan = planOf(scene, 'attack', { ...values, weapon: 'smg', ...limits });
      const walked = [0, 0, 0];
      walk(plan.resolve, ({ changed }, chance) => {
        const wounds = changed.findLast(({ id }) => id === 'B')?.condition.wounds.fnff3;
        if (wounds) walked[0] += chance;
        if (wounds?.boxes > boxes) walked[1] += chance;
        if (wounds?.stunned || wounds?.boxes >= 10) walked[2] += chance;
      });
      expect(chances(plan.odds())).toEqual(walked.map((chance) => expect.closeTo(chance, 10)));
    }),
    { ...SEEDED, numRuns: 6 },
  );
}, 30_000);
