import { skillBonuses } from '../../common/effects';
import { type SkillBook, skillIdOf } from '../../common/matching';
import { pinnedAmong, rowFor, type SkillRef, skillIn, skillNameIn } from '../../common/skills';
import { type Term, term } from '../../core/workings';
import type { Rating } from '../scene';
import {
  type FuzionSheet,
  SKILL_IDS,
  type Skill,
  type SkillId,
  type Stat,
  type Weapon,
} from './sheet';
import { boosted, type Played, statNow } from './stats';

export const SKILL_BOOK: SkillBook<SkillId> = {
  ids: SKILL_IDS,
  names: {
    apportation: 'Apportation',
    archery: 'Archery',
    athletics: 'Athletics',
    concentration: 'Concentration',
    driving: 'Driving',
    education: 'Education',
    evade: 'Evade',
    firearms: 'Firearms',
    firstaid: 'First Aid',
    handtohand: 'Hand to Hand',
    mechanics: 'Mechanics',
    melee: 'Melee',
    perception: 'Perception',
    persuasion: 'Persuasion',
    stealth: 'Stealth',
    streetwise: 'Streetwise',
    surgery: 'Surgery',
    throwing: 'Throwing',
  },
  spellings: {
    evade: /^((melee|ranged|handtohand)?eva(de|sion)|dodge)$/,
    firearms: /^firearm$/,
    firstaid: /^(paramedic|medic(al|ine)?)$/,
    handtohand: /^(hth|brawl(ing)?)$/,
    melee: /^meleeweapons?$/,
  },
};

const USUAL_STATS: Partial<Record<SkillId, Stat>> = {
  archery: 'REF',
  athletics: 'DEX',
  concentration: 'WILL',
  driving: 'REF',
  education: 'INT',
  evade: 'DEX',
  firearms: 'REF',
  firstaid: 'TECH',
  handtohand: 'DEX',
  mechanics: 'TECH',
  melee: 'DEX',
  perception: 'INT',
  persuasion: 'PRE',
  stealth: 'DEX',
  streetwise: 'PRE',
  surgery: 'TECH',
  throwing: 'REF',
};

/** To suggest while typing. */
export const USUAL_SKILLS = SKILL_IDS.filter((id) => USUAL_STATS[id]).map(
  (id) => SKILL_BOOK.names[id],
);

const IN_A_FIGHT: SkillId[] = [
  'firearms',
  'handtohand',
  'melee',
  'evade',
  'perception',
  'athletics',
  'throwing',
  'archery',
  'firstaid',
];
const FIGHT_NAMES = IN_A_FIGHT.map((id) => SKILL_BOOK.names[id]);

/** To pick from, under their headings. */
export const SKILL_LIST: Record<string, string[]> = {
  'In a fight': FIGHT_NAMES,
  'Out of a fight': USUAL_SKILLS.filter((name) => !FIGHT_NAMES.includes(name)),
};

export function skill({ skills }: FuzionSheet, sought: SkillRef<SkillId>): Term {
  return skillIn(SKILL_BOOK.names, skills, sought);
}

export function nameOfSkill(sought: SkillRef<SkillId>, sheet?: FuzionSheet): string {
  return skillNameIn(SKILL_BOOK.names, sheet?.skills ?? [], sought);
}

export function pinnedSkills({ skills }: Pick<FuzionSheet, 'skills'>): Skill[] {
  return pinnedAmong(skills, ['perception', 'athletics', 'firstaid']);
}

export function repertoireOf({ repertoire }: Skill): string[] {
  const items = (repertoire ?? '').split(/[\n,;]/).map((item) => item.trim());
  return items.filter((item) => item !== '');
}

export function usualStat(name: string): Stat | undefined {
  const id = skillIdOf(SKILL_BOOK, name);
  return id && USUAL_STATS[id];
}

export type Training = Pick<Rating, 'stat' | 'skill'>;

/** A skill with the stat that the sheet gives it. One that the sheet lacks goes with `untrained`. */
export function training(fighter: Played, sought: SkillRef<SkillId>, untrained: Stat): Training {
  const own = rowFor(fighter.sheet.skills, sought);
  return {
    stat: statNow(fighter, own?.stat ?? untrained),
    skill: boosted(skill(fighter.sheet, sought), skillBonuses(fighter, sought)),
  };
}

export function bestTraining(
  fighter: Played,
  among: SkillRef<SkillId>[],
  untrained: Stat,
): Training {
  const total = ({ stat, skill }: Training): number => stat.value + skill.value;
  return among
    .map((sought) => training(fighter, sought, untrained))
    .reduce((best, next) => (total(next) > total(best) ? next : best));
}

export function usualStatFor(weapon: Weapon): Stat {
  const usual = typeof weapon.skill === 'string' ? USUAL_STATS[weapon.skill] : undefined;
  return usual ?? (weapon.kind === 'melee' ? 'DEX' : 'REF');
}

export function evading(fighter: Played): Training {
  return training(fighter, 'evade', 'DEX');
}

/** The defence of one who does not, or cannot, get out of the way. */
export function standingStill(fighter: Played): Training {
  return { stat: statNow(fighter, 'DEX'), skill: term('No skill', 0) };
}
