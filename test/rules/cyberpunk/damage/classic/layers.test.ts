import fc from 'fast-check';
import { expect, test } from 'vitest';
import { term } from '../../../../../src/rules/core/workings';
import { layeredSp } from '../../../../../src/rules/cyberpunk/damage/classic/layers';
import { SEEDED } from '../../../../support/seeded';

const joined = (...sps) => layeredSp(sps.map((sp) => term('Layer', sp)));

test.each([
  [0, 5],
  [4, 5],
  [5, 4],
  [8, 4],
  [9, 3],
  [14, 3],
  [15, 2],
  [20, 2],
  [21, 1],
  [26, 1],
  [27, 0],
])('layers that differ by %i add %i to the larger', (difference, bonus) => {
  expect(joined(30, 30 - difference).value).toBe(30 + bonus);
  expect(joined(30 - difference, 30).value).toBe(30 + bonus);
});

test('layers join from the inside out', () => {
  expect(joined(25, 14, 12).lines.map(({ value }) => value)).toEqual([12, 14, 5, 25, 4]);
  expect(joined(25, 14, 12).value).toBe(29);
  expect(joined(12, 14, 25).value).toBe(30);
});

test('SP 0 is no layer', () => {
  expect(joined(0, 4, 0).value).toBe(4);
  expect(joined().value).toBe(0);
});

test('layers stop at least what the best does, and gain at most 5 each', () => {
  const layers = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 5 });
  const holds = fc.property(layers, (sps) => {
    const gain = joined(...sps).value - Math.max(...sps);
    return gain >= 0 && gain <= 5 * (sps.length - 1);
  });
  expect(fc.check(holds, SEEDED).counterexample).toBeNull();
});
