import { expect, test } from 'vitest';
import { WEAPONS } from '../../../src/rules/cyberpunk/sheet/gear';
import { finderOf } from '../../../src/ui/armoury/search';

const find = finderOf(
  [
    { name: 'Hornet', skill: 'submachinegun', damage: '2d6+1', accuracy: 1 },
    { name: 'Mäuser', skill: 'handgun', damage: '2d6-1', accuracy: 0 },
    { name: 'AK-47', skill: 'rifle', damage: '5d6', accuracy: -1 },
    { name: 'Odd one', skill: { name: '' }, damage: '3d6', accuracy: 0 },
  ].map((own) => ({
    id: own.name,
    rev: 0,
    about: '',
    type: 'weapon',
    item: { ...WEAPONS.smg, ...own },
  })),
);

test.each([
  ['smg', ['Hornet']],
  ['SMGs ', ['Hornet']],
  ['pistol', ['Mäuser']],
  ['mauser', ['Mäuser']],
  ['ak47', ['AK-47']],
  ['ak-47', ['AK-47']],
  ['WA -1', ['AK-47']],
  ['wa −1', ['AK-47']],
  ['wa +1', ['Hornet']],
  ['2d6-1', ['Mäuser']],
  ['2d6–1', ['Mäuser']],
  ['+', ['Hornet']],
  ['smg 5d6', []],
  ['', ['Hornet', 'Mäuser', 'AK-47', 'Odd one']],
])('“%s” finds %j', (search, names) => {
  expect(find(search).map(({ item }) => item.name)).toEqual(names);
});
