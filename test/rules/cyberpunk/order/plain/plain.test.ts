import { expect, test } from 'vitest';
import { plain } from '../../../../../src/rules/cyberpunk/order/plain/plain';
import { alone, Firefight, fighter, gun } from '../../damage/classic/firefight';

const MISS = [{ band: 'extreme' }, [2]];
const bonusOf = (table) => table.plan('attack').workings[0].value;

function rolled(dice) {
  const table = new Firefight(Object.keys(dice).map((name) => fighter(name)));
  for (const [name, die] of Object.entries(dice)) table.play('initiative', {}, [die], name);
  return table;
}

test('initiative is a plain d10 + REF as wounded + Combat Sense + boosts', () => {
  const boosts = [
    { id: 'b', name: 'Booster', bonuses: [{ to: 'initiative', amount: 2 }], active: true },
  ];
  const table = alone({ combatSense: 4, boosts, wounds: { damage: 5 } });
  expect(table.play('initiative', {}, [10]).summary).toBe('Initiative 22');
});

test('each action after the first is at −3, until the new turn', () => {
  const table = alone();
  table.play('initiative', {}, [5]);
  expect(bonusOf(table)).toBe(14);
  table.play('attack', ...MISS);
  expect(bonusOf(table)).toBe(11);
  table.play('attack', ...MISS);
  expect(bonusOf(table)).toBe(11);
  table.play('initiative', {}, [5]);
  expect(bonusOf(table)).toBe(14);
});

const PISTOLS = {
  weapons: [gun('2d6', { rateOfFire: 2 }), gun('2d6', { id: 'other', rateOfFire: 2 })],
};

function bonusesOf(table, weapons) {
  return weapons.map((weapon) => {
    const { value } = table.plan('attack', { weapon }).workings[0];
    table.play('attack', { weapon, band: 'extreme' }, [2]);
    return value;
  });
}

test.each([
  ['flat', ['gun', 'gun', 'gun', 'gun', 'gun'], [14, 14, 11, 11, 11]],
  ['adding', ['gun', 'gun', 'gun', 'gun', 'gun'], [14, 14, 11, 11, 8]],
  ['adding', ['gun', 'other', 'gun', 'gun'], [14, 11, 8, 8]],
])('two shots in a row at ROF 2 are one action: %s, %j', (furtherActions, weapons, bonuses) => {
  const table = alone(PISTOLS, { options: { furtherActions } });
  table.play('initiative', {}, [5]);
  expect(bonusesOf(table, weapons)).toEqual(bonuses);
});

test.each([
  ['act', [], [11, 11]],
  ['reload-gun', [], [11, 11]],
  ['initiative', [5], [14, 14]],
])('a second shot is not saved up past %s', (between, dice, bonuses) => {
  const table = alone(PISTOLS);
  table.play('initiative', {}, [5]);
  table.play('attack', ...MISS);
  table.play(between, {}, dice);
  expect(bonusesOf(table, ['gun', 'gun'])).toEqual(bonuses);
  expect(bonusOf(table)).toBe(11);
});

test('both shots of a snap shot are at −3, and another gun’s only as a further action', () => {
  const table = alone(PISTOLS);
  table.play('initiative', { declare: ['snap'] }, [5]);
  table.play('attack', ...MISS);
  const last = (weapon) => table.plan('attack', { weapon }).workings[0];
  expect([last('gun').value, last('other').value]).toEqual([11, 11]);
  expect(last('gun').lines.at(-1).label).toBe('Snap shot');
});

test('shots outside a turn are not counted, and a reload inside one is', () => {
  const table = alone();
  table.play('attack', ...MISS);
  expect(bonusOf(table)).toBe(14);
  table.play('initiative', {}, [5]);
  table.play('reload-gun');
  expect(bonusOf(table)).toBe(11);
});

test('a snap shot adds 3 to initiative and takes 3 off the first attack', () => {
  const table = alone();
  expect(table.play('initiative', { declare: ['snap'] }, [5]).summary).toBe('Initiative 16');
  expect(table.plan('attack').workings[0].lines.at(-1)).toMatchObject({
    label: 'Snap shot',
    value: -3,
  });
  table.play('attack', ...MISS);
  expect(bonusOf(table)).toBe(11);
});

test('the highest goes first, until done, and equal totals go together', () => {
  const table = rolled({ Ada: 3, Bo: 9, Cy: 3 });
  expect(plain.queue(table.fight)).toMatchObject({ heading: 'initiative 17', now: ['Bo'] });
  table.play('attack', ...MISS, 'Bo');
  expect(plain.queue(table.fight).now).toEqual(['Bo']);
  table.play('next', {}, [], 'Bo');
  expect(plain.queue(table.fight)).toMatchObject({
    now: ['Ada', 'Cy'],
    note: 'Simultaneous: Ada and Cy.',
  });
  table.play('next', {}, [], 'Ada');
  table.play('next', {}, [], 'Cy');
  expect(plain.queue(table.fight)).toMatchObject({ now: [], unrolled: [] });
});

test('one who is dropped loses their go, unless it was simultaneous', () => {
  const table = rolled({ Ada: 3, Bo: 9 });
  table.play('stunned', {}, [], 'Bo');
  expect(plain.queue(table.fight).now).toEqual(['Ada']);
  table.scene('Bo').actor.stood = {};
  expect(plain.queue(table.fight).now).toEqual(['Bo']);
});

test('a new turn waits for initiative again', () => {
  const table = rolled({ Ada: 3, Bo: 9 });
  const fighters = ['Ada', 'Bo'].map((name) => plain.newTurn(table.scene(name)));
  expect(plain.queue({ ...table.fight, fighters }).unrolled).toEqual(['Ada', 'Bo']);
});

test('stabilising is an action, and is at −3 after another', () => {
  const table = alone({ stats: { TECH: 6 }, skills: { 'First Aid': 4 }, wounds: { damage: 14 } });
  const bonus = (patient) => table.plan('stabilise', { patient }).workings[0].value;
  table.play('initiative', {}, [5]);
  expect([bonus('Ada'), bonus('none')]).toEqual([10, 10]);
  table.play('stabilise', {}, [2]);
  expect([bonus('Ada'), bonus('none')]).toEqual([7, 7]);
  table.play('stabilise', { patient: 'none' }, [2]);
  expect(table.scene().actor.place.plain.actions).toBe(2);
});

test.each(['act', 'reload-gun', 'stabilise'])('one who is out is refused %s', (id) => {
  const table = alone();
  table.play('initiative', {}, [5]);
  table.play('attack', ...MISS);
  table.play('stunned');
  expect(table.plan(id).refusal).toMatch(/^Ada cannot act/);
});
