// A name is matched to an id once, and from then on only the id counts.

import { describe, expect, test } from 'vitest';
import { atRest } from '../../../src/rules/common/effects';
import { skillNamed, withSkillRenamed } from '../../../src/rules/common/matching';
import { WEAPONS, withWeapon } from '../../../src/rules/cyberpunk/sheet/gear';
import {
  armourRenamed,
  weaponNamed,
  weaponRenamed,
} from '../../../src/rules/cyberpunk/sheet/gear-names';
import { SKILL_BOOK } from '../../../src/rules/cyberpunk/sheet/skill-list';
import { skill } from '../../../src/rules/cyberpunk/sheet/skills';
import { rangeOf } from '../../../src/rules/cyberpunk/sheet/weapons';
import { BLANK } from '../../../src/rules/fuzion/sheet/blank';
import { evading, SKILL_BOOK as FUZION_BOOK } from '../../../src/rules/fuzion/sheet/skills';
import { linesOf, planOf, sceneOf, solo } from '../../support/play';

/** Renames a skill a letter at a time, as the sheet's field does. */
function typed(before, id, name, book = SKILL_BOOK) {
  let sheet = before;
  for (let letters = 0; letters <= name.length; letters++) {
    sheet = withSkillRenamed(book, sheet, before, { id, name: name.slice(0, letters) });
  }
  return sheet;
}

function usedWith(name, levels = {}) {
  const { sheet } = solo('a', { levels });
  const weapon = { ...WEAPONS.knife, skill: skillNamed(SKILL_BOOK, sheet.skills, name) };
  return { ...sheet, weapons: [weapon] };
}

const withNewRow = (sheet) => ({
  ...sheet,
  skills: [...sheet.skills, { id: 'new', name: '', stat: 'REF', level: 3 }],
});
const weaponSkill = (sheet) => Object.values(skill(sheet, sheet.weapons[0].skill));

describe('the rules', () => {
  const difficultyOf = (skills) => {
    const scene = sceneOf([solo('a'), solo('b', { sheet: { skills } })]);
    return planOf(scene, 'attack', { target: 'b' }).workings.flatMap(linesOf);
  };
  const row = { id: 'x', stat: 'REF', level: 7 };

  test('take a skill for what it counts as, whatever its name', () => {
    const german = difficultyOf([{ ...row, name: 'Ausweichen', countsAs: 'dodge' }]);
    expect(german).toContainEqual(['Ausweichen', 7]);
    expect(difficultyOf([{ ...row, name: 'Dodge' }])).toEqual(difficultyOf([]));
  });

  test('throw a grenade as far under any name', () => {
    const { sheet } = solo('a');
    expect(rangeOf(atRest(sheet), { ...WEAPONS.grenade, name: 'Ananas' })).toBe(60);
    expect(rangeOf(atRest(sheet), { ...WEAPONS.grenade, grenade: false })).toBe(18);
  });
});

describe('a skill that is renamed', () => {
  test('keeps its weapons, known or custom', () => {
    expect(weaponSkill(typed(usedWith('pistol'), 'Handgun', 'Pistolen'))).toEqual(['Pistolen', 6]);
    expect(weaponSkill(typed(usedWith('whip', { Whip: 4 }), 'Whip', 'Peitsche'))).toEqual([
      'Peitsche',
      4,
    ]);
  });

  test('is still Evade in Fuzion', () => {
    const sheet = typed(BLANK, 'evade', 'Ausweichen', FUZION_BOOK);
    expect(evading(atRest(sheet)).skill.label).toBe('Ausweichen');
  });

  test('becomes another known skill, but not one that was passed on the way', () => {
    const sheet = withNewRow(usedWith('Handgun'));
    expect(skill(typed(sheet, 'Dodge', 'Rifle'), 'rifle').value).toBe(5);
    expect(skill(typed(sheet, 'Dodge', 'Rifle'), 'dodge').value).toBe(0);
    expect(skill(typed(sheet, 'new', 'Melee Tactics'), 'melee').value).toBe(0);
  });

  test('keeps a match that was set by hand', () => {
    const sheet = { ...usedWith(''), skills: [{ id: 'x', name: 'Dodge', level: 2 }] };
    expect(skill(typed(sheet, 'x', 'Dodgeball'), 'dodge').value).toBe(0);
  });
});

describe('a weapon', () => {
  test('is at 0 in a skill that the sheet lacks, until one of that name is added', () => {
    const sheet = withNewRow(usedWith('Whip'));
    expect(weaponSkill(sheet)).toEqual(['Whip', 0]);
    expect(weaponSkill(typed(sheet, 'new', 'whip'))).toEqual(['whip', 3]);
    expect(weaponSkill(typed(sheet, 'new', 'Whipping'))).toEqual(['Whip', 0]);
  });

  test('still names a custom skill that has been removed', () => {
    const sheet = typed(usedWith('Whip', { Whip: 4 }), 'Whip', 'Peitsche');
    expect(weaponSkill({ ...sheet, skills: [] })).toEqual(['Peitsche', 0]);
  });

  test('uses the martial art that it names, not the best', () => {
    const styles = { 'Martial Arts: Judo': 2, 'Martial Arts: Karate': 7 };
    expect(weaponSkill(usedWith('martial arts judo', styles))).toEqual(['Martial Arts: Judo', 2]);
  });

  test('from the armoury finds its skill on the sheet, or brings it once', () => {
    const { sheet } = solo('a', { levels: { Whip: 4 }, sheet: { weapons: [] } });
    const item = (id, name) => ({ ...WEAPONS.knife, id, skill: { name } });
    const armed = [item('w', 'WHIP'), item('n', 'Net'), item('m', 'Net')].reduce(withWeapon, sheet);
    expect(weaponSkill(armed)).toEqual(['Whip', 4]);
    expect(armed.skills.slice(sheet.skills.length)).toEqual([
      { id: 'n', name: 'Net', stat: 'REF', level: 0 },
    ]);
    expect(armed.weapons[2].skill).toEqual({ row: 'n', name: 'Net' });
  });
});

test('a name says what a weapon or armour is, and another name does not unsay it', () => {
  const frag = weaponNamed('Frag grenade');
  expect(frag).toEqual({ name: 'Frag grenade', grenade: true, blasts: ['grenade'] });
  expect(weaponRenamed(frag, 'Ananas')).toEqual({ ...frag, name: 'Ananas' });
  expect(weaponRenamed(frag, 'Molotov').blasts).toEqual(['molotov']);
  expect(armourRenamed({ name: '' }, 'Skin weave').weave).toBe(true);
  expect(armourRenamed({ name: 'Skinweave', weave: true }, 'Hautgewebe').weave).toBe(true);
});
