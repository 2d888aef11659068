import { expect, test } from 'vitest';
import { armed, armoured, Game, person } from '../table';

// Ann adds 13, or has an AV of 67. Bob's defence is 18, or a DV of 39 with his KD 4.
const ann = person('Ann', { REF: 7 }, { Firearms: 6 }, armed({ dc: 6, accuracy: 0 }));
const bob = person('Bob', { DEX: 5, CON: 4, BODY: 8 }, { Evade: 3 }, armoured(4));
const playing = (damage, ...fighters) => new Game(damage, fighters, { options: { dazed: 'off' } });
const totals = (plan) => plan.workings.map(({ value }) => value);

test.each([
  ['quickDamage', [11, 18]],
  ['descriptive', [11, 18]],
  ['tranzfuzion', [47, 49]],
])('under %s, a penalty of 2 and KD 10 make the totals %o', (damage, expected) => {
  const values = { metres: 3, coverPenalty: 2, cover: 10 };
  expect(totals(playing(damage, ann, bob).plan('Ann', 'attack', values))).toEqual(expected);
});

test.each([
  ['quickDamage', 'lethal', [], 'Chest: 2 HDC'], // 6 − 1 − 3
  ['quickDamage', 'stun', [], 'Chest: nothing gets through'], // and SD 2
  ['descriptive', 'lethal', [21], 'Chest: 7 Hits'], // 21 − 4 − 10
  ['descriptive', 'stun', [21], 'Chest: 3 Stun'], // 21 − SD 8 − 10
  ['tranzfuzion', 'lethal', [21], 'Chest: 7 Hits'],
])('under %s, KD 10 of cover comes off a %s DC 6', (damage, kind, dice, words) => {
  const { summary } = playing(damage, bob).hit('Bob', { kind, dc: 6, cover: 10 }, ...dice);
  expect(summary).toContain(words);
});

test('the odds count the cover', () => {
  const game = playing('quickDamage', ann, bob);
  const toWound = (cover) => game.plan('Ann', 'attack', { metres: 3, cover }).odds?.()[1]?.chance;
  expect(toWound(0)).toBeCloseTo(212 / 216);
  expect(toWound(20)).toBe(0);
});

test('cover travels with a shot, and counts once in a DV', () => {
  const values = { metres: 3, cover: 10 };
  const total = playing('tranzfuzion', ann).play('Ann', 'attack', values, 50).shots?.[0];
  const learned = { ...values, 'dv-anyone': 39 };
  const hit = playing('tranzfuzion', ann).play('Ann', 'attack', learned, 50).shots?.[0];
  expect(total?.words).toBe('117 to hit, DC 6, cover KD 10');
  // 117 − 49 is 68 on the chart.
  for (const shot of [total, hit]) {
    expect(playing('tranzfuzion', bob).play('Bob', 'hit', shot?.values).summary).toMatch(/^5 Hits/);
  }
});
