import type { VNode } from 'preact';
import {
  type CyberpunkSheet,
  LIMITS,
  type Skill,
  STATS,
} from '../../../rules/cyberpunk/sheet/sheet';
import { COMMON_SKILLS, usualStat } from '../../../rules/cyberpunk/sheet/skill-list';
import { SkillCard } from '../SkillCard';
import { editOf, type SheetFormProps } from '../sheet-form';

export const SKILL_NAMES = COMMON_SKILLS.map(({ name }) => name);
const STAT_CHOICES = STATS.map((id) => ({ id, label: id }));

export function SkillList({ sheet, edit }: SheetFormProps<CyberpunkSheet>): VNode {
  return (
    <SkillCard<Skill>
      rows={sheet.skills}
      edit={editOf(edit, 'skills')}
      blank={{ name: '', stat: 'REF', level: 1 }}
      summary={(skill) => skill.stat}
      limits={LIMITS.skill}
      names={SKILL_NAMES}
      usualStat={usualStat}
      statsFor={() => STAT_CHOICES}
    />
  );
}
