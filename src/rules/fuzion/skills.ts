import { type Term, term } from '../core/workings';
import type { FuzionSheet, Skill, Stat } from './sheet';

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

/** The skills that the rules look for by name, under the spellings that sheets use. */
const SPELLINGS: [key: string, pattern: RegExp][] = [
  ['evade', /^((melee|ranged|handtohand)?eva(de|sion)|dodge)$/],
  ['firearms', /^firearms?$/],
  ['handtohand', /^(handtohand|hth|brawl(ing)?)$/],
  ['melee', /^melee(weapons?)?$/],
  ['firstaid', /^(firstaid|paramedic|medic(al|ine)?)$/],
];

/** Two names with the same key are the same skill. */
export function skillKey(name: string): string {
  const letters = name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return SPELLINGS.find(([, pattern]) => pattern.test(letters))?.[0] ?? letters;
}

/** A skill that the sheet lacks is at 0. */
export function skill(sheet: FuzionSheet, name: string): Term {
  const key = skillKey(name);
  const levels = sheet.skills.filter((own) => skillKey(own.name) === key).map((own) => own.level);
  return term(name || 'No skill', Math.max(0, ...levels));
}

export function bestSkill(sheet: FuzionSheet, first: string, ...others: string[]): Term {
  return others
    .map((name) => skill(sheet, name))
    .reduce((best, next) => (next.value > best.value ? next : best), skill(sheet, first));
}

export function repertoireOf({ repertoire }: Skill): string[] {
  const items = (repertoire ?? '').split(/[\n,;]/).map((item) => item.trim());
  return items.filter((item) => item !== '');
}

export function usualStat(name: string): Stat | undefined {
  return Object.entries(USUAL_SKILLS).find(([usual]) => skillKey(usual) === skillKey(name))?.[1];
}
