import { NO_BELONGINGS } from '../../common/belongings';
import { matchedSkill } from '../../common/matching';
import type { CyberpunkSheet, Skill } from './sheet';
import { SKILL_BOOK, skillKey, usualStat } from './skill-list';

export function skills(levels: Record<string, number>): Skill[] {
  return Object.entries(levels).map(([name, level]) => ({
    id: skillKey(name),
    ...matchedSkill(SKILL_BOOK, name),
    stat: usualStat(name) ?? 'REF',
    level,
  }));
}

export const BLANK: CyberpunkSheet = {
  family: 'cyberpunk',
  role: '',
  stats: { INT: 5, REF: 5, TECH: 5, COOL: 5, ATTR: 5, LUCK: 5, MA: 5, BODY: 5, EMP: 5 },
  combatSense: 0,
  skills: skills({ Handgun: 0, Dodge: 0, Athletics: 0, Awareness: 0 }),
  weapons: [],
  armour: [],
  boosts: [],
  improvementPoints: 0,
  reputation: 0,
  ...NO_BELONGINGS,
  notes: '',
};
