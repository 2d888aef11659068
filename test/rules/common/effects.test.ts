import { expect, test } from 'vitest';
import { newEncounter } from '../../../src/game/encounter';
import { changeBetween, withChange } from '../../../src/game/sharing/change';
import { nextTurn } from '../../../src/game/turns';
import { bonusesTo, effectsOn, turnPassed, withEffect } from '../../../src/rules/common/effects';
import { afterFight } from '../../../src/rules/registry';
import { alone } from '../cyberpunk/damage/classic/firefight';

const speed = {
  id: 's',
  name: 'Speedware',
  bonuses: [{ to: 'initiative', amount: 3 }],
  active: false,
  timer: { turns: '5', isDelayed: true },
};
const adrenal = {
  id: 'a',
  name: 'Adrenal booster',
  bonuses: [{ to: 'REF', amount: 1 }],
  active: false,
  timer: { turns: '1d6+2', perDay: 3 },
};
const initiativeOn = (table) => table.play('initiative', {}, [1]).workings[0].value;

test('a delayed trigger counts for the five turns after it, and then ends by itself', () => {
  const table = alone({ boosts: [speed] });
  expect(initiativeOn(table)).toBe(9);
  table.play('boost-s');
  expect(bonusesTo(table.scene().actor, 'initiative')).toEqual([]);
  const totals = Array.from({ length: 6 }, () => initiativeOn(table));
  expect(totals).toEqual([12, 12, 12, 12, 12, 9]);
});

test('a trigger rolls how long it lasts, and has only so many uses in a day', () => {
  const table = alone({ boosts: [adrenal] });
  expect(table.play('boost-a', {}, [1]).summary).toBe('Adrenal booster for 3 turns');
  expect(table.plan('attack').workings[0].value).toBe(15);
  expect([initiativeOn(table), initiativeOn(table), initiativeOn(table)]).toEqual([10, 10, 9]);
  for (const _ of [2, 3]) {
    table.play('boost-a', {}, [6]);
    table.play('end-boost-a');
  }
  expect(table.plan('boost-a').refusal).toBe('Adrenal booster has no uses left today.');
});

test('a total names the effects that apply to it, and no others', () => {
  const bonuses = [
    { to: 'ranged', amount: -2 },
    { to: 'melee', amount: 5 },
  ];
  const table = alone({ boosts: [{ id: 'g', name: 'Smoke', bonuses, active: true }] });
  const [bonus] = table.plan('attack').workings;
  expect(bonus.value).toBe(12);
  expect(bonus.lines.at(-1)).toMatchObject({ label: 'Smoke', value: -2 });
});

test('the referee’s new turn counts effects down, and leaves everyone else as they were', () => {
  const table = alone({ boosts: [adrenal] });
  const turn = () => nextTurn(newEncounter('e', 'table', 'Test'), table.fight, 't').fighters;
  expect(turn()[0].condition).toBe(table.condition());
  table.play('boost-a', {}, [1]);
  const running = [1, 2, 3].map(() => {
    table.fight.fighters = turn();
    return effectsOn(table.scene().actor).length;
  });
  expect(running).toEqual([1, 1, 0]);
});

test('a turn that passes on one phone does not bring back an effect that was ended on another', () => {
  const table = alone({ boosts: [adrenal] });
  table.play('boost-a', {}, [6]);
  const { actor } = table.scene();
  const tick = changeBetween(actor.condition, turnPassed(actor).condition);
  table.play('end-boost-a');
  expect(effectsOn({ ...actor, condition: withChange(table.condition(), tick) })).toEqual([]);
});

test('only an effect that outlasts the fight is still there after it', () => {
  const held = withEffect(alone({}).scene().actor, { id: 'held', name: 'Held', bonuses: [] });
  const both = withEffect(held, { id: 'jam', name: 'Jam', bonuses: [], outlastsFight: true });
  expect(effectsOn(afterFight(both)).map(({ id }) => id)).toEqual(['jam']);
});
