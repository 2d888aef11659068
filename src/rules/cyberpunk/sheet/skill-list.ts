import { type SkillBook, skillKeyOf } from '../../common/matching';
import { SKILL_IDS, type SkillId, STATS, type Stat } from './sheet';
import { SKILL_NAMES } from './skills';

export const SKILL_BOOK: SkillBook<SkillId> = {
  ids: SKILL_IDS,
  names: SKILL_NAMES,
  spellings: {
    athletics: /^athletic$/,
    awareness: /^(awareness|notice$)/,
    brawling: /^brawl(ing|$)/,
    dodge: /^dodge/,
    handgun: /^(handguns|pistols?)$/,
    heavyweapons: /^(heavy|hvy)weapons?$/,
    martialarts: /^martialart/,
    medicaltech: /^medtech$/,
    melee: /^meleeweapons?$/,
    rifle: /^rifles$/,
    submachinegun: /^(submachineguns|smgs?)$/,
  },
  hasStyles: 'martialarts',
};

export function skillKey(name: string): string {
  return skillKeyOf(SKILL_BOOK, name);
}

/** Common skills by their stat, to suggest while typing. Any other skill can be entered too. */
const COMMON: Partial<Record<Stat, string[]>> = {
  REF: [
    'Archery',
    'Athletics',
    'Brawling',
    'Dodge',
    'Driving',
    'Fencing',
    'Handgun',
    'Heavy Weapons',
    'Martial Arts',
    'Melee',
    'Motorcycle',
    'Pilot',
    'Rifle',
    'Stealth',
    'Submachinegun',
  ],
  INT: [
    'Awareness',
    'Diagnose Illness',
    'Education',
    'Hide',
    'Programming',
    'Shadow',
    'System Knowledge',
  ],
  TECH: [
    'Basic Tech',
    'Cybertech',
    'Demolitions',
    'Electronics',
    'First Aid',
    'Medical Tech',
    'Pick Lock',
    'Weaponsmith',
  ],
  COOL: ['Interrogation', 'Intimidate', 'Resist Torture', 'Streetwise'],
  EMP: ['Human Perception', 'Interview', 'Leadership', 'Persuasion', 'Seduction'],
  BODY: ['Endurance', 'Strength Feat', 'Swimming'],
  ATTR: ['Personal Grooming', 'Wardrobe'],
};

export const COMMON_SKILLS: { name: string; stat: Stat }[] = STATS.flatMap((stat) =>
  (COMMON[stat] ?? []).map((name) => ({ name, stat })),
);

/** The stat of a common skill, also under a longer name such as "Hide/Evade". */
export function usualStat(name: string): Stat | undefined {
  const key = skillKey(name);
  return COMMON_SKILLS.find((skill) => key.startsWith(skillKey(skill.name)))?.stat;
}
