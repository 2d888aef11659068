import { expect, test } from 'vitest';
import { alone } from '../damage/classic/firefight';

test.each([
  [{ damage: 14 }, ['Owed this turn: Death save']],
  [{ damage: 14, stabilised: true }, undefined],
  [{ damage: 4 }, undefined],
])('a lone player’s initiative says what %o owes', (wounds, details) => {
  expect(alone({ wounds }).play('initiative', {}, [5]).details).toEqual(details);
});
