import { matchedSkill } from '../../rules/common/matching';
import type { NamedSkill } from '../../rules/contracts/effect';
import { signed } from '../../rules/core/numbers';
import { MAX_ROWS } from '../../rules/core/stored';
import { LIMITS, type Skill, type Stat } from '../../rules/cyberpunk/sheet/sheet';
import { SKILL_BOOK, skillKey, usualStat } from '../../rules/cyberpunk/sheet/skill-list';
import type { FoundSkill } from './found';
import { clipped, isBlank } from './loose';
import { numberIn, type Remarks } from './remarks';
import { COMBAT_SENSE, skillName } from './skill-names';
import { statNamed } from './stats';

/** The roles' special abilities, for which files often give no stat. */
const ABILITIES: [pattern: RegExp, stat: Stat][] = [
  [/^(authority|charismatic|streetdeal)/, 'COOL'],
  [/^(credibility|family|interface|resource)/, 'INT'],
  [/^(juryrig|medicaltech)/, 'TECH'],
  [/^combat/, 'REF'],
];

/** Those at 0 are dropped, since a skill that a sheet lacks is at 0. One listed twice counts once. */
export function readSkills(
  found: FoundSkill[],
  remarks: Remarks,
): { skills: Omit<Skill, 'id'>[]; combatSense: number } {
  const skills = new Map<string, Omit<Skill, 'id'>>();
  const blanks: string[] = [];
  for (const skill of found) {
    const name = skillName(skill.name) || 'Unnamed skill';
    if (isBlank(skill.level) && skill.name !== '') blanks.push(name);
    const level = levelOf(name, skill, remarks);
    const toBeat = skills.get(skillKey(name))?.level ?? (numberIn(skill.chip) ? -1 : 0);
    if (level <= toBeat) continue;
    const stat = statOf(name, skill, remarks);
    // Files give 1 to every skill that was never set, the martial arts among them.
    const multiplier = remarks.whole(
      skill.multiplier || 1,
      `${name}: multiplier`,
      LIMITS.multiplier,
      1,
    );
    const row = { ...matchedSkill(SKILL_BOOK, name), level, stat };
    skills.set(skillKey(name), multiplier > 1 ? { ...row, multiplier } : row);
  }
  if (blanks.length > 0) {
    remarks.leftOut.push(`Skills with a blank level: ${clipped(blanks.join(', '), 200)}`);
  }

  const combatSense = skills.get(skillKey(COMBAT_SENSE))?.level ?? 0;
  skills.delete(skillKey(COMBAT_SENSE));
  return { skills: [...skills.values()], combatSense };
}

/** Finds a skill's row among `rows`, to which it adds one at 0 for a skill that they lack. */
export function skillFinder(rows: Skill[]): (name: string) => NamedSkill & { level: number } {
  const byKey = new Map(rows.map((row) => [skillKey(row.name), row]));
  return (written) => {
    const name = skillName(written) || 'Unnamed skill';
    const row = byKey.get(skillKey(name)) ?? {
      id: `s${rows.length + 1}`,
      ...matchedSkill(SKILL_BOOK, name),
      stat: usualStat(name) ?? 'INT',
      level: 0,
    };
    if (!byKey.has(skillKey(name)) && rows.length < MAX_ROWS) rows.push(row);
    byKey.set(skillKey(name), row);
    return { id: row.id, name: row.name, level: row.level };
  };
}

function levelOf(name: string, { level, bonuses = [] }: FoundSkill, remarks: Remarks): number {
  const base = remarks.whole(level, `${name}: level`, LIMITS.skill);
  const bonus = bonuses
    .map((each) => remarks.whole(each, `${name}: bonus`, LIMITS.modifier))
    .reduce((total, each) => total + each, 0);
  if (bonus === 0) return base;
  remarks.assumed.push(`${name} includes the ${signed(bonus)} that the file lists with it.`);
  return remarks.whole(base + bonus, `${name}: level`, LIMITS.skill, base);
}

function statOf(name: string, skill: FoundSkill, remarks: Remarks): Stat {
  const ability = ABILITIES.find(([pattern]) => pattern.test(skillKey(name)))?.[1];
  const stat = statNamed(skill.stat) ?? ability ?? usualStat(name);
  if (!stat) remarks.assumed.push(`${name} names no stat, and is put under INT.`);
  return stat ?? 'INT';
}
