import { describe, expect, it } from 'vitest';
import { Form } from '../../../src/rules/core/form';
import { percent, readNumber, readWithin } from '../../../src/rules/core/numbers';

const choices = [
  { id: 'a', label: 'A', group: 'letters' },
  { id: 'b', label: 'B', group: 'letters' },
  { id: 'c', label: 'C' },
];
const number = { id: 'n', label: 'N', min: 1, max: 9 };

describe('a form', () => {
  it('falls back where a remembered choice is gone', () => {
    expect(new Form({ x: 'sold' }).choose({ id: 'x', label: 'X', choices, initial: 'b' }).id).toBe(
      'b',
    );
  });

  it.each([
    [99, 9],
    [-4, 1],
    [2.6, 3],
    ['7', 5],
    [Number.NaN, 5],
  ])('reads %j as %i', (given, read) => {
    expect(new Form({ n: given }).number({ ...number, initial: 5 })).toBe(read);
  });

  it('tells a cleared number from one never given', () => {
    expect(new Form({}).optionalNumber({ ...number, initial: 5 })).toBe(5);
    expect(new Form({ n: null }).optionalNumber({ ...number, initial: 5 })).toBeUndefined();
  });

  it('keeps the last toggle of a group', () => {
    const on = new Form({ t: ['a', 'c', 'b', 'z'] }).toggles({ id: 't', label: 'T', choices });
    expect(on.map(({ id }) => id)).toEqual(['b', 'c']);
  });

  it('remembers only what was chosen, in the fields that ask for it', () => {
    const form = new Form({ x: 'c', n: 4 });
    form.suggest({ z: 'b' });
    for (const id of ['x', 'y', 'z']) form.choose({ id, label: id, choices, remember: true });
    form.number({ ...number, initial: 1 });
    expect(form.remembered()).toEqual({ x: 'c', y: null, z: null });
  });
});

describe('numbers as people type them', () => {
  it.each([
    [' 7 ', 7],
    ['+2', 2],
    ['−3', -3],
    ['- 3', -3],
    ['1,500', 1500],
    ['１２', 12],
    ['2.5', 2.5],
    ['1,5', 1.5],
    ['12,50', 12.5],
    ['0,125', 0.125],
    ['-0,125', -0.125],
    ['1234,567', 1234.567],
    ['1,234,567.5', 1234567.5],
    ['1 500,5', 1500.5],
  ])('reads %j', (text, value) => expect(readNumber(text)).toBe(value));

  it.each(['', ' ', 'ten', '1,5,0', '1.5,0', '1e3', '0x10', '2 3', '--1'])(
    'does not guess at %j',
    (text) => {
      expect(readNumber(text)).toBeUndefined();
    },
  );

  it('takes no guess at whether 2.000 is two', () => {
    expect(readWithin('2.000', { min: 0, max: 9999 })).toBeUndefined();
  });
});

describe('a chance in words', () => {
  it.each([
    [0, '0%'],
    [0.004, '<1%'],
    [1e-9, '<1%'],
    [0.005, '1%'],
    [0.285, '29%'],
    [0.994, '99%'],
    [0.995, '>99%'],
    [0.7 + 0.1 + 0.1 + 0.1, '100%'],
    [1 - (0.7 + 0.1 + 0.1 + 0.1), '0%'],
  ])('gives %d as %s', (chance, words) => expect(percent(chance)).toBe(words));
});
