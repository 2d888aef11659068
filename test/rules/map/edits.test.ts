import { expect, test } from 'vitest';
import { layOut, paintAround, resize } from '../../../src/rules/map/edits';
import { ROUGH, WALL } from '../../../src/rules/map/terrain';
import { drawnMap, fighter } from '../cyberpunk/order/hex/skirmish';

const trio = ['Ann', 'Bo', 'Cy'].map((name) => fighter(name));
const corridor = drawnMap('...#..', { Ann: 'A1', Bo: 'E1', Cy: 'F1' });

test.each([
  [7, []],
  [4, ['Moved onto the smaller map: Bo to C1, Cy to B1.']],
  [2, ['Moved onto the smaller map: Bo to B1.', 'Off the map, for lack of room: Cy.']],
])('resizing to %i wide says %j', (width, notes) => {
  expect(resize(corridor, { width, height: 1 }, trio).notes).toEqual(notes);
});

test('resizing keeps a moved token’s facing, and leaves off one that was off', () => {
  const { map } = resize(corridor, { width: 4, height: 1 }, [...trio, fighter('Di')]);
  expect(map.tokens).toEqual(drawnMap('...#', { Ann: 'A1', Bo: 'C1', Cy: 'B1' }).tokens);
});

test('another map says that tokens start afresh, and who does not fit', () => {
  expect(layOut(drawnMap('...'), undefined, trio).notes).toEqual([]);
  expect(layOut(drawnMap('.#.'), corridor, trio).notes).toEqual([
    'Every token was placed afresh: players at the bottom, NPCs at the top.',
    'Off the map, for lack of room: Cy.',
  ]);
});

test('a wall goes round a token, and says so', () => {
  const { map, notes } = paintAround(corridor, [0, 1], { terrain: WALL }, trio);
  expect([map.ground, notes]).toEqual(['.#.#..', ['No wall at A1: Ann is there.']]);
  expect(paintAround(corridor, [0, 1], { terrain: ROUGH }, trio).notes).toEqual([]);
});
