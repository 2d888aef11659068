import type { VNode } from 'preact';
import { type CyberpunkSheet, LIMITS, type Skill, STATS } from '../../../rules/cyberpunk/sheet';
import { COMMON_SKILLS, usualStat } from '../../../rules/cyberpunk/skill-list';
import { Choices } from '../../parts/Choices';
import { NumberField } from '../../parts/NumberField';
import { TextField } from '../../parts/TextField';
import { RowList } from '../RowList';
import { editOf, type SheetFormProps } from '../sheet-form';

export const SKILL_NAMES = COMMON_SKILLS.map(({ name }) => name);
const STAT_CHOICES = STATS.map((id) => ({ id, label: id }));

export function SkillList({ sheet, edit }: SheetFormProps<CyberpunkSheet>): VNode {
  return (
    <RowList<Skill>
      title="Skills"
      noun="skill"
      rows={sheet.skills}
      edit={editOf(edit, 'skills')}
      blank={{ name: '', stat: 'REF', level: 1 }}
      summary={(skill) => skill.stat}
      beside={(skill, set) => (
        <NumberField
          label={skill.name || 'Level'}
          value={skill.level}
          {...LIMITS.skill}
          unlabelled
          onChange={(level) => set({ level })}
        />
      )}
      editor={(skill, set) => (
        <>
          <TextField
            label="Skill"
            value={skill.name}
            suggestions={SKILL_NAMES}
            onChange={(name) => set({ name, stat: usualStat(name) ?? skill.stat })}
          />
          <Choices
            label="Stat"
            choices={STAT_CHOICES}
            value={skill.stat}
            titled
            onChange={(stat) => set({ stat })}
          />
        </>
      )}
    />
  );
}
