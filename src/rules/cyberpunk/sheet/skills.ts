import { skillBonuses } from '../../common/effects';
import {
  bestRow,
  pinnedAmong,
  rowFor,
  type SkillRef,
  skillIn,
  skillNameIn,
} from '../../common/skills';
import { sum, type Term, term } from '../../core/workings';
import { type Skilled, skillsOf } from '../cyberware/chips';
import type { CyberpunkSheet, Skill, SkillId } from './sheet';
import type { Played } from './stats';

export const SKILL_NAMES: Record<SkillId, string> = {
  archery: 'Archery',
  athletics: 'Athletics',
  awareness: 'Awareness',
  brawling: 'Brawling',
  combatsense: 'Combat Sense',
  dodge: 'Dodge',
  fencing: 'Fencing',
  firstaid: 'First Aid',
  handgun: 'Handgun',
  heavyweapons: 'Heavy Weapons',
  martialarts: 'Martial Arts',
  medicaltech: 'Medical Tech',
  melee: 'Melee',
  rifle: 'Rifle',
  submachinegun: 'Submachinegun',
};

/** Its level alone. A roll adds `skillTerms`. */
export function skill(sheet: Skilled, sought: SkillRef<SkillId>): Term {
  return skillIn(SKILL_NAMES, skillsOf(sheet), sought);
}

/** A skill's level, and then each bonus to it. Combat Sense is one to Awareness. */
export function skillTerms(fighter: Played, sought: SkillRef<SkillId>): [Term, ...Term[]] {
  const { sheet } = fighter;
  const isAwareness = (rowFor(sheet.skills, sought)?.countsAs ?? sought) === 'awareness';
  const sense = isAwareness ? senseTerms(fighter) : [];
  return [skill(sheet, sought), ...sense, ...skillBonuses(fighter, sought)];
}

export function skillTotal(fighter: Played, sought: SkillRef<SkillId>): number {
  return sum('Skill', ...skillTerms(fighter, sought)).value;
}

/** A weapon in the armoury is on no sheet. */
export function nameOfSkill(sought: SkillRef<SkillId>, sheet?: Skilled): string {
  return skillNameIn(SKILL_NAMES, sheet?.skills ?? [], sought);
}

export function pinnedSkills({ skills }: Skilled): Skill[] {
  return pinnedAmong(skills, ['awareness', 'athletics', 'firstaid']);
}

/** It has a field of its own, but people also list it among their skills. It counts once. */
export function combatSense(sheet: CyberpunkSheet): Term {
  const listed = skill(sheet, 'combatsense');
  return term(listed.label, Math.max(listed.value, sheet.combatSense));
}

export function senseTerms(fighter: Played): Term[] {
  return [combatSense(fighter.sheet), ...skillBonuses(fighter, 'combatsense')];
}

export function bestUnarmedSkill(sheet: Skilled): SkillId {
  const unarmed = skillsOf(sheet).filter(
    ({ countsAs }) => countsAs === 'brawling' || countsAs === 'martialarts',
  );
  return bestRow(unarmed)?.countsAs ?? 'brawling';
}

export function bestMedicalSkill(fighter: Played): [Term, ...Term[]] {
  const isMedic = skillTotal(fighter, 'medicaltech') > skillTotal(fighter, 'firstaid');
  return skillTerms(fighter, isMedic ? 'medicaltech' : 'firstaid');
}
