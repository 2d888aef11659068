import { expect, test } from 'vitest';
import { pinnedSkills } from '../../../src/rules/cyberpunk/sheet/skills';
import { starters } from '../../../src/rules/cyberpunk/sheet/starters';
import * as fuzion from '../../../src/rules/fuzion/sheet/skills';
import { starters as fuzionStarters } from '../../../src/rules/fuzion/sheet/starters';

const names = (skills) => skills.map(({ name }) => name);
const { sheet } = starters.sample;
const choosing = (pins) => ({
  skills: sheet.skills.map((skill) => ({ ...skill, pinned: pins[skill.name] })),
});

test('until someone chooses, the usual skills that a sheet has are pinned', () => {
  expect(names(pinnedSkills(sheet))).toEqual(['Awareness', 'Athletics', 'First Aid']);
  expect(names(fuzion.pinnedSkills(fuzionStarters.sample.sheet))).toEqual([
    'Perception',
    'First Aid',
  ]);
});

test('a choice stands alone, even a choice of none', () => {
  expect(names(pinnedSkills(choosing({ Stealth: true })))).toEqual(['Stealth']);
  expect(pinnedSkills(choosing({ Awareness: false }))).toEqual([]);
});
