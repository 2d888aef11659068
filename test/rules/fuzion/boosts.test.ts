import { expect, test } from 'vitest';
import { dashboardOf } from '../../../src/rules/common/dashboard';
import { pointsOf } from '../../../src/rules/fuzion/order/pool/points';
import { armed, Game, person } from './table';

const drugged = (...bonuses) => {
  const boosts = [{ id: 'd', name: 'Drug', bonuses, active: true }];
  return person('Ada', {}, { Firearms: 3 }, { boosts, ...armed({ skill: 'firearms' }) });
};
const REF = { to: 'REF', amount: 2 };
const INITIATIVE = { to: 'initiative', amount: 1 };
const boardOf = (damage, fighter) => dashboardOf(new Game(damage, [fighter]).scene('Ada'));

test('a boost is in initiative, under either order', () => {
  const game = new Game('quickDamage', [drugged(REF, INITIATIVE)]);
  expect(game.plan('Ada', 'initiative').workings[0].value).toBe(7);
  const points = (fighter) => pointsOf(fighter, game.table).value;
  expect(points(game.fighter('Ada')) - points(drugged())).toBe(3);
});

test('a skill roll names the bonuses to its stat, its skill and all rolls', () => {
  const skill = { to: 'skill', skill: { id: 'firearms', name: 'Firearms' }, amount: 1 };
  const game = new Game('quickDamage', [drugged(REF, skill, { to: 'rolls', amount: -1 })]);
  expect(game.plan('Ada', 'skill').workings[0].lines).toMatchObject([
    { label: 'REF (Drug +2)', value: 6 },
    { label: 'Firearms (Drug +1)', value: 4 },
    { label: 'Drug', value: -1 },
  ]);
});

test('TranzFuzion counts a boosted stat once, as it does the stat', () => {
  expect(boardOf('tranzfuzion', drugged(REF)).weapons[0].total).toBe('+36');
});

test('Hits keep to the sheet’s BODY, so that the end of a drug kills nobody', () => {
  const [{ track }] = boardOf('tranzfuzion', drugged({ to: 'BODY', amount: 3 })).tracks;
  expect(track.max).toBe(20);
});

test('a trigger that lasts a turn lasts the four phases of a round', () => {
  const boosts = [{ id: 't', name: 'Rush', bonuses: [REF], active: false, timer: { turns: '1' } }];
  const game = new Game('quickDamage', [person('Ada', {}, {}, { boosts })]);
  game.play('Ada', 'boost-t');
  const totals = [2, 3, 4, 5].map(() => game.play('Ada', 'initiative', {}, 10).workings[0].value);
  expect(totals).toEqual([16, 16, 16, 14]);
});
