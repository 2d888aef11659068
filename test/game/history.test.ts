import fc from 'fast-check';
import { expect, it } from 'vitest';
import { joined, knowsMore, overallStanding, standingOf } from '../../src/game/history';
import { MAX_ROWS } from '../../src/rules/core/stored';
import { SEEDED } from '../support/seeded';

const copy = (name, history) => ({ id: 'one', name, history });

it.each([
  ['newer', { a: 2 }, { a: 1 }],
  ['newer', { a: 1, b: 1 }, { a: 1 }],
  ['newer', { a: 1 }, undefined],
  ['older', { a: 1 }, { a: 1, b: 900 }],
  ['diverged', { a: 900 }, { a: 1, b: 1 }],
  ['diverged', { a: 1, b: 1 }, { a: 900 }],
  ['diverged', { a: 1 }, { a: 1 }],
  ['diverged', undefined, undefined],
])('a copy that differs is %s with %j beside %j', (standing, theirs, mine) => {
  expect(standingOf(copy('Theirs', theirs), copy('Mine', mine))).toBe(standing);
});

it('calls equal contents the same, however they came about', () => {
  expect(standingOf(copy('Kat', { a: 9 }), copy('Kat', { b: 1 }))).toBe('same');
});

it.each([
  [[], 'same'],
  [['same', 'newer', 'newer'], 'newer'],
  [['older', 'same'], 'older'],
  [['newer', 'older'], 'diverged'],
  [['same', 'diverged'], 'diverged'],
])('parts that are %j make a whole that is %s', (parts, whole) => {
  expect(overallStanding(parts)).toBe(whole);
});

it('joins histories into the least that knows all of each', () => {
  const history = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.integer({ min: 1, max: 4 }));
  const property = fc.property(history, history, (one, another) => {
    const both = joined(one, another);
    expect(both).toEqual(joined(another, one));
    expect([knowsMore(one, both), knowsMore(another, both)]).toEqual([false, false]);
    for (const phone of Object.keys(both))
      expect([one[phone], another[phone]]).toContain(both[phone]);
  });
  fc.assert(property, SEEDED);
});

it('keeps this phone’s latest change where a history is full', () => {
  const crowd = Object.fromEntries(Array.from({ length: MAX_ROWS }, (_, n) => [`p${n}`, 1]));
  const history = joined({ me: 1 }, crowd, { me: 2 });
  expect([Object.keys(history).length, history.me]).toEqual([MAX_ROWS, 2]);
});
