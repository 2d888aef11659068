import { bestRow, pinnedAmong, type SkillRef, skillIn, skillNameIn } from '../../common/skills';
import { type Term, term } from '../../core/workings';
import type { CyberpunkSheet, Skill, SkillId } from './sheet';

type Skilled = Pick<CyberpunkSheet, 'skills'>;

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

export function skill({ skills }: Skilled, sought: SkillRef<SkillId>): Term {
  return skillIn(SKILL_NAMES, skills, sought);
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

export function bestUnarmedSkill({ skills }: Skilled): SkillId {
  const unarmed = skills.filter(
    ({ countsAs }) => countsAs === 'brawling' || countsAs === 'martialarts',
  );
  return bestRow(unarmed)?.countsAs ?? 'brawling';
}

export function bestMedicalSkill(sheet: Skilled): Term {
  const firstAid = skill(sheet, 'firstaid');
  const medicalTech = skill(sheet, 'medicaltech');
  return medicalTech.value > firstAid.value ? medicalTech : firstAid;
}
