import { type Spellings, skillsSpelt } from '../../common/skills';
import { type Term, term } from '../../core/workings';
import type { CyberpunkSheet } from './sheet';

const SPELLINGS: Spellings = [
  ['dodge', /^dodge/],
  ['awareness', /^(awareness|notice$)/],
  ['athletics', /^athletics?$/],
  ['handgun', /^(handguns?|pistols?)$/],
  ['submachinegun', /^(submachineguns?|smgs?)$/],
  ['rifle', /^rifles?$/],
  ['heavyweapons', /^(heavy|hvy)weapons?$/],
  ['melee', /^melee(weapons?)?$/],
  ['brawling', /^brawl(ing)?$/],
];

export const { skillKey, skill, bestSkill } = skillsSpelt(SPELLINGS);

/** It has a field of its own, but people also list it among their skills. It counts once. */
export function combatSense(sheet: CyberpunkSheet): Term {
  const listed = skill(sheet, 'Combat Sense');
  return term(listed.label, Math.max(listed.value, sheet.combatSense));
}

export function bestUnarmedSkill(sheet: Pick<CyberpunkSheet, 'skills'>): string {
  const unarmed = sheet.skills.filter((own) => /^(brawling|martialart)/.test(skillKey(own.name)));
  return unarmed.sort((a, b) => b.level - a.level)[0]?.name ?? 'Brawling';
}
