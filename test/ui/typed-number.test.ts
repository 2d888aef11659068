import { expect, test } from 'vitest';
import { dice, type Request, spoken } from '../../src/rules/core/dice';
import { type Typed, withDigit } from '../../src/ui/action/typed-number';

function typing(request: Request, keys: string): Typed {
  return [...keys].reduce<Typed>((typed, key) => withDigit(request, typed.text, key), { text: '' });
}

test.each([
  [1, 10, '1', 1],
  [1, 10, '0', 10],
  [1, 6, '4', 4],
  [3, 6, '9', 9],
  [3, 6, '12', 12],
  [5, 6, '30', 30],
  [1, 100, '07', 7],
  [1, 100, '00', 100],
])('%id%i takes "%s" as %i', (count, sides, keys, answer) => {
  expect(typing(dice(count, sides, 'Roll'), keys).answer).toBe(answer);
});

test('a digit that fits no throw changes nothing', () => {
  expect(typing(dice(1, 6, 'Roll'), '7')).toEqual({ text: '' });
  expect(typing(dice(3, 6, 'Roll'), '2')).toEqual({ text: '' });
  expect(typing(dice(3, 6, 'Roll'), '19')).toEqual({ text: '1' });
});

test('a spoken number waits while it could go on', () => {
  expect(typing(spoken('PF', 0, 999, []), '12')).toEqual({ text: '12' });
  expect(typing(spoken('PF', 0, 999, []), '0').answer).toBe(0);
});
