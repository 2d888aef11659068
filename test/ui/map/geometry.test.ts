import { expect, test } from 'vitest';
import { allHexes } from '../../../src/rules/map/grid';
import { confined, fitted, onMap, revealing, zoomed } from '../../../src/ui/map/camera';
import { centreOf, hexUnder } from '../../../src/ui/map/layout';
import { initials } from '../../../src/ui/parts/initials';

const grid = { width: 5, height: 4 };
const bounds = { frame: { x: 400, y: 400 }, map: { x: 2000, y: 1000 } };

test('a tap within 23 px of a centre finds that hex', () => {
  for (const hex of allHexes(grid)) {
    const { x, y } = centreOf(grid, hex);
    for (let angle = 0; angle < 6.3; angle += 0.3) {
      expect(hexUnder(grid, { x: x + 23 * Math.cos(angle), y: y + 23 * Math.sin(angle) })).toBe(
        hex,
      );
    }
  }
});

test('a tap beside the map finds none', () => {
  expect(hexUnder(grid, { x: 4, y: centreOf(grid, 5).y })).toBeUndefined();
  expect(hexUnder(grid, { x: 24, y: -30 })).toBeUndefined();
});

test('zooming keeps what is under the fingers there, from the whole map to double size', () => {
  const camera = { x: -300, y: -100, zoom: 1 };
  const pivot = { x: 100, y: 50 };
  expect(onMap(zoomed(camera, 2, pivot, bounds), pivot)).toEqual({ x: 400, y: 150 });
  expect([0.01, 99].map((factor) => zoomed(camera, factor, pivot, bounds).zoom)).toEqual([0.2, 2]);
});

test('the map cannot be dragged out of sight', () => {
  expect(confined({ x: 900, y: -5000, zoom: 1 }, bounds)).toEqual({ x: 56, y: -656, zoom: 1 });
});

test('the view moves only as far as it must to show a spot', () => {
  const camera = { x: 0, y: 0, zoom: 1 };
  expect(revealing(camera, { x: 300, y: 300 }, 20, bounds)).toEqual(camera);
  expect(revealing(camera, { x: 900, y: 300 }, 20, bounds)).toEqual({ x: -520, y: 0, zoom: 1 });
});

test('a fitted view holds every token, and is no larger than usual or smaller than asked', () => {
  // With 50 px around them these span 800 px, which is half size in a frame of 400.
  const apart = [
    { x: 300, y: 500 },
    { x: 1000, y: 500 },
  ];
  expect(fitted(apart, 50, bounds)).toEqual({ x: -125, y: -22, zoom: 0.5 });
  expect(fitted(apart, 50, bounds, 1).zoom).toBe(1);
  expect(fitted(apart.slice(1), 50, bounds)).toEqual({ x: -800, y: -272, zoom: 1 });
  expect(fitted([], 50, bounds).zoom).toBe(0.2);
});

test('tokens are told apart by initials and numbers', () => {
  const names = ['Vesper', 'Ganger 12', 'Ganger 2', 'Guard 2', ' x', ''];
  expect(names.map((name) => initials(name, names))).toEqual([
    'Ve',
    'Ga12',
    'Ga2',
    'Gu2',
    'X',
    '?',
  ]);
});
