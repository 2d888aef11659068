import { expect, test } from 'vitest';
import { gangsOf } from '../../src/ui/screen/gangs';

const rows = (...npcs) =>
  gangsOf(npcs.map(([name, down], at) => ({ id: `n${at}`, name, down }))).map(
    ({ name, down = 'up' }) => `${name}: ${down}`,
  );

test('namesakes share a row with those in the same state, and the fallen come last', () => {
  expect(
    rows(['Ganger 3', 'out'], ['Ganger 4'], ['Boss', 'dead'], ['Ganger 1'], ['Ganger 2']),
  ).toEqual(['Ganger 1, 2, 4: up', 'Ganger 3: out', 'Boss: dead']);
});

test('one with a condition has a row of their own', () => {
  const effects = [{ id: 'prone', name: 'Prone' }];
  const npcs = [1, 2, 3].map((number) => ({ id: `n${number}`, name: `Guard ${number}` }));
  expect(gangsOf(npcs.with(1, { ...npcs[1], effects }))).toMatchObject([
    { name: 'Guard 1, 3', effects: [] },
    { name: 'Guard 2', effects: ['Prone'] },
  ]);
});

test('a long run of numbers is a range', () => {
  const guards = [1, 2, 3, 4, 5, 9, 10, 11].map((number) => [`Guard ${number}`]);
  expect(rows(...guards)).toEqual(['Guard 1–5, 9, 10, 11: up']);
});

test('nobody is lost among namesakes who have no number', () => {
  expect(rows(['Dog'], ['Dog'], ['Dog 2'])).toEqual(['Dog: up', 'Dog: up', 'Dog 2: up']);
});
