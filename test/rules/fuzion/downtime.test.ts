import { expect, test } from 'vitest';
import { downtimeOf } from '../../../src/rules/common/dashboard';
import { hdcOf, kdOf } from '../../../src/rules/fuzion/damage/quick/categories';
import { armed, Game, person } from './table';

// 25 Hits and REC 9; or REC 2 in HDC.
const hero = person('Hero', { BODY: 5, CON: 5 });

test.each([
  ['quickDamage', 'mark-hdc', { hdc: 7 }, '4 days'],
  ['tranzfuzion', 'mark-hits', { left: 5 }, '3 days'],
  ['descriptive', 'mark-hits', { left: 5 }, '3 days'],
])('under %s, several days of care are as many single ones', (damage, mark, values, wellIn) => {
  const [atOnce, singly] = [1, 2].map(() => new Game(damage, [hero]));
  for (const game of [atOnce, singly]) game.play('Hero', mark, values);
  expect(downtimeOf(atOnce.scene('Hero'))[0].figures.at(-1).text).toBe(wellIn);

  atOnce.play('Hero', 'days', { days: 2 });
  for (const _day of [1, 2]) singly.play('Hero', 'care');
  expect(atOnce.fighters).toEqual(singly.fighters);
});

test('care opens on the days that it takes to be well', () => {
  const game = new Game('tranzfuzion', [hero]);
  game.play('Hero', 'mark-hits', { left: 5 });
  expect(game.play('Hero', 'days').summary).toBe('3 days of care: 20 Hits back, all Stun back');
  expect(game.status('Hero').state).toBe('unhurt');
});

test('a defender who rolls may spend Luck, on the attacker’s screen as on their own', () => {
  const duel = () => new Game('quickDamage', [person('Foe', {}, {}, armed({})), hero]);
  const [together, apart] = [duel(), duel()];
  const rolled = { target: 'Hero', stance: 'rolled' };
  const bonus = together.plan('Foe', 'attack', rolled).workings[0].value;
  // DEX 4, a roll of 10 and 3 Luck are 17.
  const whole = together.play('Foe', 'attack', { ...rolled, theirLuck: 3 }, 16 - bonus, 10);
  const half = apart.play('Hero', 'hit', { from: 'total', stance: 'rolled', luck: 3 }, 16, 10);
  for (const { summary } of [whole, half]) expect(summary).toMatch(/Missed: 16 against 17/);
  for (const game of [together, apart]) expect(game.fighter('Hero').condition.luckSpent).toBe(3);

  const unrolled = duel().plan('Foe', 'attack', { target: 'Hero' });
  expect(unrolled.fields.map(({ id }) => id)).not.toContain('theirLuck');
});

test('armour that is entered as HDC stops that many', () => {
  expect([0, 5, 250].map(kdOf)).toEqual([0, 20, 999]);
  expect([0, 5, 250].map((hdc) => hdcOf(kdOf(hdc)))).toEqual([0, 5, 250]);
});
