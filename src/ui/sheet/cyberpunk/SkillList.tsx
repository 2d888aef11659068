import type { VNode } from 'preact';
import {
  type CyberpunkSheet,
  LIMITS,
  type Skill,
  STATS,
} from '../../../rules/cyberpunk/sheet/sheet';
import { COMMON_SKILLS, SKILL_BOOK, usualStat } from '../../../rules/cyberpunk/sheet/skill-list';
import { SkillCard } from '../SkillCard';
import type { SheetFormProps } from '../sheet-form';

export const SUGGESTED_SKILLS = COMMON_SKILLS.map(({ name }) => name);
const STAT_CHOICES = STATS.map((id) => ({ id, label: id }));

export function SkillList({ sheet, edit }: SheetFormProps<CyberpunkSheet>): VNode {
  return (
    <SkillCard<Skill, CyberpunkSheet>
      sheet={sheet}
      edit={edit}
      book={SKILL_BOOK}
      blank={{ name: '', stat: 'REF', level: 1 }}
      summary={(skill) => skill.stat}
      limits={LIMITS.skill}
      names={SUGGESTED_SKILLS}
      usualStat={usualStat}
      statsFor={() => STAT_CHOICES}
    />
  );
}
