import { type Spellings, skillsSpelt } from '../skills';
import type { Skill, Stat } from './sheet';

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

export const { skillKey, skill, bestSkill } = skillsSpelt(SPELLINGS);

export function repertoireOf({ repertoire }: Skill): string[] {
  const items = (repertoire ?? '').split(/[\n,;]/).map((item) => item.trim());
  return items.filter((item) => item !== '');
}

export function usualStat(name: string): Stat | undefined {
  return Object.entries(USUAL_SKILLS).find(([usual]) => skillKey(usual) === skillKey(name))?.[1];
}
