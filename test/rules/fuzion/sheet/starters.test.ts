import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Form } from '../../../../src/rules/core/form';
import { BLANK } from '../../../../src/rules/fuzion/sheet/blank';
import { ARMOUR, WEAPONS, withWeapon } from '../../../../src/rules/fuzion/sheet/gear';
import { FuzionSheetSchema } from '../../../../src/rules/fuzion/sheet/sheet';
import { starters } from '../../../../src/rules/fuzion/sheet/starters';

test('every starter, and a sheet with all the starter gear, can be stored', () => {
  const { sample, party, templates, blank, quick } = starters;
  const laden = Object.values(WEAPONS).reduce(withWeapon, {
    ...BLANK,
    armour: Object.values(ARMOUR),
  });
  const sheets = [sample, ...party, ...templates].map(({ sheet }) => sheet);
  for (const sheet of [...sheets, blank, quick(new Form()), laden]) {
    expect(v.parse(FuzionSheetSchema, sheet)).toEqual(sheet);
  }
});

test('a weapon brings its skill once', () => {
  const { skills } = [WEAPONS.knife, WEAPONS.sword, WEAPONS.rifle].reduce(withWeapon, BLANK);
  expect(skills.slice(BLANK.skills.length)).toMatchObject([
    { name: 'Melee', stat: 'DEX', level: 0 },
  ]);
});
