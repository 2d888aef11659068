// Finding a skill on a sheet by name, however it is spelt there.
import { type Term, term } from '../core/workings';

/** The skills that a family's rules look for by name, under the spellings that sheets use. */
export type Spellings = [key: string, pattern: RegExp][];

interface Skilled {
  skills: { name: string; level: number }[];
}

interface SkillFinder {
  /** Two names with the same key are the same skill. */
  skillKey(name: string): string;
  /** A skill that the sheet lacks is at 0. */
  skill(sheet: Skilled, name: string): Term;
  bestSkill(sheet: Skilled, first: string, ...others: string[]): Term;
}

export function skillsSpelt(spellings: Spellings): SkillFinder {
  function skillKey(name: string): string {
    const letters = name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
    return spellings.find(([, pattern]) => pattern.test(letters))?.[0] ?? letters;
  }

  function skill(sheet: Skilled, name: string): Term {
    const key = skillKey(name);
    const levels = sheet.skills.filter((own) => skillKey(own.name) === key).map((own) => own.level);
    return term(name || 'No skill', Math.max(0, ...levels));
  }

  function bestSkill(sheet: Skilled, first: string, ...others: string[]): Term {
    return others
      .map((name) => skill(sheet, name))
      .reduce((best, next) => (next.value > best.value ? next : best), skill(sheet, first));
  }

  return { skillKey, skill, bestSkill };
}
