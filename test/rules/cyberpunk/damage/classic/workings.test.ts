import * as v from 'valibot';
import { expect, test } from 'vitest';
import { SettingsSchema } from '../../../../../src/game/sharing/schemas';
import { linesOf } from '../../../../support/play';
import { alone, duel, LEFT_LEG, layer, TORSO } from './firefight';

const PASS = 1;

test.each([
  ['a bare leg', [], 'standard', ['Cover SP', -35]],
  ['armour', [layer(14)], 'standard', ['Cover 35 over left leg armour 14, layered SP', -36]],
  ['armour piercing', [], 'ap', ['Cover SP 35 ÷ 2', -17]],
])('cover is named, with %s', (_, armour, load, line) => {
  const { workings } = alone({ armour }).play('hit', { cover: '35', load }, [LEFT_LEG, 10]);
  expect(linesOf(workings[0])).toContainEqual(line);
});

test('a save’s working has its die', () => {
  const { workings } = alone({ wounds: { damage: 13 } }).play('upkeep', {}, [9]);
  expect(workings).toMatchObject([{ label: 'Death save (failed: rolled 9)', value: 6 }]);
});

/** BODY 10 and Karate 4 kick someone on another phone, who is hit for a 3. */
function kicked(kind, change = {}) {
  const table = duel({ kind, stats: { BODY: 10 }, skills: { Karate: 4 } }, { kind: 'guest' });
  const [{ values }] = table.play('attack', { weapon: 'kick' }, [9]).shots;
  const sent = v.parse(SettingsSchema, values);
  const { workings } = alone().play('hit', { ...sent, ...change }, [2, TORSO, 3, PASS]);
  return linesOf(workings.find(({ label }) => label === 'Damage')).slice(1, -1);
}

test('what a player adds to a blow keeps its names on the other phone', () => {
  expect(kicked('player')).toEqual([
    ['Melee bonus', 2],
    ['Karate', 4],
  ]);
});

test('an NPC’s additions stay unnamed, as do those of dice that were changed', () => {
  expect(kicked('npc')).toEqual([['Added to the dice', 6]]);
  expect(kicked('player', { dice: '1d6+1' })).toEqual([['Added to the dice', 1]]);
});
