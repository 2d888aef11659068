import { expect, it } from 'vitest';
import { changeBetween, inverse, withChange } from '../../../src/game/sharing/change';
import { FRESH } from '../../../src/rules/contracts/state';

const hurt = (damage, lost = []) => ({
  ...FRESH,
  wounds: { classic: { damage, stunned: false, stabilised: false, killed: false, lost } },
});
const under = (...effects) => ({ ...FRESH, effects });
const effect = (id, ends) => ({ id, name: id, bonuses: [], ends });

it('adds to a wound that came between, and comes off again', () => {
  const change = changeBetween(FRESH, hurt(9, ['leftArm']));
  expect(withChange(hurt(2), change)).toEqual(hurt(11, ['leftArm']));
  expect(withChange(hurt(11, ['leftArm']), inverse(change))).toEqual(hurt(2));
});

it('takes off no more than is left', () => {
  expect(withChange(hurt(3), changeBetween(hurt(9), hurt(1)))).toEqual(hurt(0));
});

it.each([
  ['has ended', [], []],
  ['has renewed', [effect('boost', 5)], [effect('boost', 2)]],
  ['has added to', [effect('boost', 3), effect('jam')], [effect('boost', 2), effect('jam')]],
])('shortens an effect that the player %s', (_, mine, expected) => {
  const change = changeBetween(under(effect('boost', 3)), under(effect('boost', 2)));
  expect(withChange(under(...mine), change)).toEqual(under(...expected));
});

it('adds up the Hits of two criticals from two phones, and keeps the worse penalty', () => {
  const critical = (hitsLost, penalty) => ({ wounds: { tranzfuzion: { hitsLost, penalty } } });
  const lesser = changeBetween(critical(0, 0), critical(10, 2));
  const worse = changeBetween(critical(0, 0), critical(15, 4));
  expect(withChange(critical(15, 4), lesser)).toEqual(critical(25, 4));
  expect(withChange(critical(10, 2), worse)).toEqual(critical(25, 4));
  expect(withChange(critical(25, 4), inverse(lesser))).toEqual(critical(15, 4));
});
