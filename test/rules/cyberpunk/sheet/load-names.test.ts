import { expect, test } from 'vitest';
import { WEAPONS } from '../../../../src/rules/cyberpunk/sheet/gear';
import {
  armourNamed,
  edgeNamed,
  loadAs,
  weaponRenamed,
} from '../../../../src/rules/cyberpunk/sheet/gear-names';
import {
  loadNamed,
  loadRetyped,
  loadWritten,
  unusedNote,
} from '../../../../src/rules/cyberpunk/sheet/load-names';

test.each([
  ['3d6', undefined],
  ['3D6 ap', 'ap'],
  ['5d6API', 'api'],
  ['5d6 (AP incendiary)', 'api'],
  ['5d6 AP (⅓ SP)', 'apThird'],
  ['6d6HEAT', 'rocket'],
  ['2d6+1 (hollow points)', 'hollow'],
  ['4d6+2 slug', 'slug'],
  ['4d6 mono', 'mono'],
])('%j names %s, and leaves no note', (text, load) => {
  expect([loadWritten(text), unusedNote(text)]).toEqual([load, undefined]);
});

test.each([
  ['4d6 (no slugs)', undefined],
  ['3d6 incendiary', undefined],
  ['3d6 AP, hollow point', 'ap'],
])('%j names %s, and its other words are a note', (text, load) => {
  expect(loadWritten(text)).toBe(load);
  expect(unusedNote(text)).toMatch(/only a note/);
});

test('a load is known by its name as files write it', () => {
  const names = [' Armor-Piercing ', 'HP rounds', 'Dual Purpose', 'Fléchettes', 'Buckshot', 'Acid'];
  expect(names.map(loadNamed)).toEqual([
    'ap',
    'hollow',
    'dual',
    'flechette',
    'standard',
    undefined,
  ]);
});

test.each([
  ['3d6', undefined, '3d6 AP', 'ap'],
  ['3d6 AP', 'ap', '3d6', undefined],
  ['3d6 AP', 'hollow', '4d6 AP', 'hollow'],
  ['3d6', 'ap', '4d6', 'ap'],
])('%j loaded with %s and retyped %j has %s', (damage, load, typed, expected) => {
  expect(loadRetyped({ ...WEAPONS.smg, damage, load }, typed)).toBe(expected);
});

test('an edge follows from the name of what is no gun', () => {
  const names = ['Combat knife', 'Monokatana', 'Fire axe', 'Club', 'Taxer'];
  expect(names.map(edgeNamed)).toEqual(['edged', 'mono', 'edged', undefined, undefined]);
  expect(weaponRenamed(WEAPONS.knife, 'Mono knife').load).toBe('mono');
  expect(weaponRenamed(WEAPONS.smg, 'Blade SMG').load).toBeUndefined();
  expect(loadAs('melee', { ...WEAPONS.smg, name: 'Machete' })).toBe('edged');
  expect(loadAs('gun', WEAPONS.knife)).toBeUndefined();
});

test('armour is hard where its name says so', () => {
  const hard = ['Steel helmet', 'FLAK pants', 'Riot gear', 'Body plating'];
  const soft = ['Armour jacket', 'Kevlar T-shirt', 'Subdermal armour', 'Patriot coat'];
  expect([...hard, ...soft].filter((name) => armourNamed(name).hard)).toEqual(hard);
});
