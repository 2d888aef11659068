import { expect, test } from 'vitest';
import { armed, Game, ORDER_IDS, person } from '../table';

const ann = person('Ann', { REF: 6 }, {}, armed({ magazine: 1 }));
const bob = person('Bob', { REF: 7, DEX: 5 }, { Evade: 2 });

test('REF + the dice sets the order, and a tie goes to the higher REF', () => {
  const game = new Game('quickDamage', [ann, bob]);
  expect(game.queue().unrolled).toEqual(['Bob', 'Ann']);
  game.play('Ann', 'initiative', {}, 11);
  game.play('Bob', 'initiative', { entry: 'total' }, 17);
  expect(game.queue()).toMatchObject({ now: ['Bob'], rows: [{ place: '17' }, { place: '17' }] });
  game.play('Bob', 'next');
  expect(game.queue().now).toEqual(['Ann']);
  game.play('Ann', 'attack', {}, 3);
  expect(game.queue().now).toEqual([]);
});

test('four phases make a round', () => {
  const game = new Game('quickDamage', [ann, bob]);
  const headings = [1, 2, 3, 4].map(() => {
    game.newTurn();
    return game.queue().heading;
  });
  expect(headings).toEqual(['phase 2 of 4', 'phase 3 of 4', 'phase 4 of 4', 'phase 1 of 4']);
});

test('a dodge adds 3 until the next action', () => {
  const game = new Game('quickDamage', [ann, bob]);
  const defence = () => game.plan('Ann', 'attack').workings?.[1]?.value;
  game.play('Bob', 'dodge');
  game.newTurn();
  expect(defence()).toBe(20);
  game.play('Bob', 'next');
  expect(defence()).toBe(17);
});

test('one who is down is passed over, and does not evade', () => {
  const game = new Game('quickDamage', [ann, bob]);
  game.play('Bob', 'mark-sdc', { sdc: 9 });
  expect(game.queue().unrolled).toEqual(['Ann']);
  expect(game.plan('Ann', 'attack', { target: 'Bob' }).workings?.[1]?.value).toBe(15);
});

test.each(ORDER_IDS)('one who is unconscious cannot act off a daze under %s', (order) => {
  const game = new Game('quickDamage', [bob], { order });
  game.play('Bob', 'dazed');
  game.play('Bob', 'mark-sdc', { sdc: 9 });
  expect(game.plan('Bob', 'next').refusal).toBe('Bob cannot act: Unconscious.');
});

test('an empty weapon must be reloaded, which takes the action', () => {
  const game = new Game('quickDamage', [ann]);
  game.play('Ann', 'attack', {}, 10);
  expect(game.plan('Ann', 'attack').refusal).toBe('Pistol is empty. Reload it.');
  game.play('Ann', 'initiative', {}, 10);
  game.play('Ann', 'reload-weapon');
  expect(game.plan('Ann', 'attack')).toMatchObject({
    refusal: undefined,
    notes: ['Ann has already acted in this phase.'],
  });
});
