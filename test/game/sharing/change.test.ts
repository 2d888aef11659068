import { expect, it } from 'vitest';
import { changeBetween, inverse, withChange } from '../../../src/game/sharing/change';
import { FRESH } from '../../../src/rules/contracts/state';
import { penaltyOf } from '../../../src/rules/fuzion/damage/tranzfuzion/wounds';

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

it('keeps the worse penalty of two criticals from two phones, whichever is undone', () => {
  const critical = (...criticals) => ({ wounds: { tranzfuzion: { penalty: 0, criticals } } });
  const penalty = ({ wounds }) => penaltyOf(wounds.tranzfuzion);
  const [lesser, worse] = [2, 4].map((one) => changeBetween(critical(), critical(one)));
  const both = withChange(critical(4), lesser);
  const undone = [lesser, worse].map((change) => withChange(both, inverse(change)));
  expect([both, ...undone].map(penalty)).toEqual([4, 4, 2]);
});
