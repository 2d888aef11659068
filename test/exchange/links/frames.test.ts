import { expect, it } from 'vitest';
import { framesOf, gather, joinFrames, readFrame } from '../../../src/exchange/links/frames';
import { readLink } from '../../../src/exchange/links/link';

const BASE = 'https://referee.example.org/firefight/a/';
const payload = (length, letters = 'abcdefg') => letters.repeat(length).slice(0, length);
const scanned = (texts) => joinFrames(texts.map(readFrame).reduce(gather, []));

it('shows a link of 1,000 characters as one code, and a longer one as several', () => {
  expect(framesOf(BASE, payload(956))).toEqual([`${BASE}#/l/${payload(956)}`]);
  expect(framesOf(BASE, payload(957))).toHaveLength(2);
});

it('joins frames that come in any order, and twice', () => {
  const frames = framesOf(BASE, payload(8000));
  expect(Math.max(...frames.map(({ length }) => length))).toBeLessThan(700);
  expect(scanned([frames[3], ...frames.toReversed()])).toBe(`#/l/${payload(8000)}`);
  expect(scanned([frames[1], ...frames.slice(1)])).toBeUndefined();
});

it('never mixes the frames of two links', () => {
  const [first] = framesOf(BASE, payload(1100));
  const others = framesOf(BASE, payload(1100, 'xyz'));
  expect(scanned([first, others[1]])).toBeUndefined();
  expect(scanned([first, others[1], others[0]])).toBe(`#/l/${payload(1100, 'xyz')}`);
});

it('tells one who opens a single frame to scan them all', () => {
  expect(readLink(framesOf(BASE, payload(1100))[0]).problem).toBe('frame');
});

it('ignores a frame that is numbered past its count', () => {
  expect(readFrame('#/l/part/abc/3/2/xyz')).toBeUndefined();
});
