import { type Spellings, skillsSpelt } from '../../common/skills';
import { term } from '../../core/workings';
import type { Rating } from '../scene';
import type { FuzionSheet, Skill, Stat, Weapon } from './sheet';
import { stat } from './stats';

/** Skills to offer on a sheet, with the stat that each usually goes with. */
export const USUAL_SKILLS: Record<string, Stat> = {
  Firearms: 'REF',
  Archery: 'REF',
  Throwing: 'REF',
  Driving: 'REF',
  'Hand to Hand': 'DEX',
  Melee: 'DEX',
  Evade: 'DEX',
  Athletics: 'DEX',
  Stealth: 'DEX',
  Perception: 'INT',
  Education: 'INT',
  Concentration: 'WILL',
  Persuasion: 'PRE',
  Streetwise: 'PRE',
  'First Aid': 'TECH',
  Surgery: 'TECH',
  Mechanics: 'TECH',
};

const SPELLINGS: Spellings = [
  ['evade', /^((melee|ranged|handtohand)?eva(de|sion)|dodge)$/],
  ['firearms', /^firearms?$/],
  ['handtohand', /^(handtohand|hth|brawl(ing)?)$/],
  ['melee', /^melee(weapons?)?$/],
  ['firstaid', /^(firstaid|paramedic|medic(al|ine)?)$/],
];

export const { skillKey, skill } = skillsSpelt(SPELLINGS);

export function repertoireOf({ repertoire }: Skill): string[] {
  const items = (repertoire ?? '').split(/[\n,;]/).map((item) => item.trim());
  return items.filter((item) => item !== '');
}

export function usualStat(name: string): Stat | undefined {
  return Object.entries(USUAL_SKILLS).find(([usual]) => skillKey(usual) === skillKey(name))?.[1];
}

export type Training = Pick<Rating, 'stat' | 'skill'>;

/** A skill with the stat that the sheet gives it. One that the sheet lacks goes with `untrained`. */
export function training(sheet: FuzionSheet, name: string, untrained: Stat): Training {
  const level = skill(sheet, name);
  const own = sheet.skills.find(
    (row) => skillKey(row.name) === skillKey(name) && row.level === level.value,
  );
  return { stat: stat(sheet, own?.stat ?? untrained), skill: level };
}

export function bestTraining(sheet: FuzionSheet, names: string[], untrained: Stat): Training {
  const total = ({ stat, skill }: Training): number => stat.value + skill.value;
  return names
    .map((name) => training(sheet, name, untrained))
    .reduce((best, next) => (total(next) > total(best) ? next : best));
}

export function usualStatFor(weapon: Weapon): Stat {
  return usualStat(weapon.skill) ?? (weapon.kind === 'melee' ? 'DEX' : 'REF');
}

export function evading(sheet: FuzionSheet): Training {
  return training(sheet, 'Evade', 'DEX');
}

/** The defence of one who does not, or cannot, get out of the way. */
export function standingStill(sheet: FuzionSheet): Training {
  return { stat: stat(sheet, 'DEX'), skill: term('No skill', 0) };
}
