import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  gearFromText,
  itemWords,
  moneyWords,
  NO_BELONGINGS,
  readAmounts,
  readItem,
  withPayment,
} from '../../../src/rules/common/belongings';
import { BELONGINGS } from '../../../src/rules/common/belongings-schema';

const lettersOf = (text) => text.replace(/\s/g, '');

test('gear text is an item for each line that is not blank', () => {
  expect(gearFromText('Phone\r\n\n  \n Binoculars x10 ')).toEqual([
    { id: 'g1', name: 'Phone', count: 1 },
    { id: 'g2', name: 'Binoculars x10', count: 1 },
  ]);
});

test('a long line runs on in its note, between words', () => {
  const line = `${'Spare clip, '.repeat(9)}Lucky coin`;
  const [item] = gearFromText(line);
  expect(item.name).toBe(`${'Spare clip, '.repeat(6)}Spare`);
  expect(itemWords(item)).toBe(line);
});

test('lines past the last row are kept in it', () => {
  const gear = gearFromText(Array.from({ length: 302 }, (_, n) => `Thing ${n + 1}`).join('\n'));
  expect(gear).toHaveLength(300);
  expect(gear.at(-1)).toMatchObject({ name: 'More gear', note: 'Thing 300\nThing 301\nThing 302' });
});

test('any gear text can be stored, and loses nothing but white space', () => {
  const piece = fc.constantFrom('a', ' ', '\n', '😀'.repeat(45), 'word '.repeat(20), '\r\n');
  const text = fc.array(piece, { maxLength: 200, size: 'max' }).map((all) => all.join(''));
  const isKept = (written) => {
    const gear = v.parse(BELONGINGS.gear, gearFromText(written));
    expect(gear.every(({ name }) => name.isWellFormed())).toBe(true);
    expect(lettersOf(gear.map(itemWords).join(''))).toBe(lettersOf(written));
  };
  fc.assert(fc.property(text, isKept), { seed: 1, numRuns: 50 });
});

test.each([
  [' Rope ', 'Rope', 1],
  ['Flare x3', 'Flare', 3],
  ['Flare (x3)', 'Flare', 3],
  ['Flare[3×]', 'Flare', 3],
  ['Scope (zoom x3)', 'Scope (zoom x3)', 1],
  ['12 × Slap patch', 'Slap patch', 12],
  ['4x4 truck', '4x4 truck', 1],
  ['Linux 5', 'Linux 5', 1],
])('"%s" is typed as an item', (typed, name, count) => {
  expect(readItem(typed)).toEqual({ name, count });
});

test.each([
  ['−475', [-475]],
  ['- 475 eb', [-475]],
  ['+1,200', [1200]],
  ['+ €1 200', [1200]],
  ['60', [-60, 60]],
  ['0', []],
  ['2.50', []],
  ['1.200', []],
  ['5+5', []],
  ['lots', []],
])('"%s" is typed as an amount', (typed, amounts) => {
  expect(readAmounts(typed)).toEqual(amounts);
});

test('the history keeps the last 50 payments, and the money counts them all', () => {
  let owner = { ...NO_BELONGINGS, money: 1000 };
  for (let n = 1; n <= 60; n++) owner = withPayment(owner, { id: `p${n}`, amount: -n, note: '' });
  expect(moneyWords(owner.money)).toBe('−830');
  expect([owner.payments.length, owner.payments[0].id]).toEqual([50, 'p11']);
  expect(moneyWords(1200, 'always')).toBe('+1,200');
});
