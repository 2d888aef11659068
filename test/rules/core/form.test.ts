import { describe, expect, it } from 'vitest';
import { Form } from '../../../src/rules/core/form';
import { percent, readNumber } from '../../../src/rules/core/numbers';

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

  it('remembers only the fields that ask for it', () => {
    const form = new Form({ x: 'c', n: 4 });
    form.choose({ id: 'x', label: 'X', choices, remember: true });
    form.number({ ...number, initial: 1 });
    expect(form.remembered()).toEqual({ x: 'c' });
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
  ])('reads %j', (text, value) => expect(readNumber(text)).toBe(value));

  it.each(['', ' ', 'ten', '1,5', '1e3', '0x10', '2 3', '--1'])('does not guess at %j', (text) => {
    expect(readNumber(text)).toBeUndefined();
  });

  it('rounds an exact half percent up', () => {
    expect(percent(0.285)).toBe('29%');
  });
});
