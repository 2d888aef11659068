import { type Term, term } from '../core/workings';
import type { CyberpunkSheet } from './sheet';

/** The skills that the rules look for by name, under the spellings that sheets use. */
const SPELLINGS: [key: string, pattern: RegExp][] = [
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

/** Two names with the same key are the same skill. */
export function skillKey(name: string): string {
  const letters = name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return SPELLINGS.find(([, pattern]) => pattern.test(letters))?.[0] ?? letters;
}

/** A skill that the sheet lacks is at 0. */
export function skill(sheet: CyberpunkSheet, name: string): Term {
  const key = skillKey(name);
  const levels = sheet.skills.filter((own) => skillKey(own.name) === key).map((own) => own.level);
  return term(name || 'No skill', Math.max(0, ...levels));
}

/** It has a field of its own, but people also list it among their skills. It counts once. */
export function combatSense(sheet: CyberpunkSheet): Term {
  const listed = skill(sheet, 'Combat Sense');
  return term(listed.label, Math.max(listed.value, sheet.combatSense));
}

export function bestUnarmedSkill(sheet: CyberpunkSheet): string {
  const unarmed = sheet.skills.filter((own) => /^(brawling|martialart)/.test(skillKey(own.name)));
  return unarmed.sort((a, b) => b.level - a.level)[0]?.name ?? 'Brawling';
}
