import { expect, test } from 'vitest';
import { WEAPONS } from '../../../../../src/rules/cyberpunk/sheet/gear';
import { alone } from './firefight';

const monoknife = { ...WEAPONS.knife, damage: '2d6', load: 'mono' };
const KARATEKA = {
  stats: { BODY: 8 },
  skills: { Karate: 5 },
  weapons: [WEAPONS.heavyPistol, monoknife, WEAPONS.grenade],
};

function damageAfter(attack, attackDice, damageDice) {
  const table = alone(KARATEKA);
  const { sequel } = table.play('attack', attack, attackDice);
  return table.play(sequel.actionId, sequel.values, damageDice).summary;
}

test('the damage that follows a kick is the kick’s, and not the pistol’s', () => {
  // 4 on the die, 1 for BODY 8 and 5 for Karate.
  expect(damageAfter({ weapon: 'kick' }, [8], [3, 4])).toBe('Hit: torso 10');
});

test('a grenade that lands offers its own dice', () => {
  expect(damageAfter({ weapon: WEAPONS.grenade.id }, [9], [3, 21])).toBe('Hit: torso 21');
});

test('it keeps the called location, and a monoblade’s natural 10', () => {
  const slash = { weapon: monoknife.id, at: 'head' };
  // 7 on the dice and 1 for BODY 8, doubled.
  expect(damageAfter(slash, [10, 2], [7])).toBe('Hit mono: head 16');
});
