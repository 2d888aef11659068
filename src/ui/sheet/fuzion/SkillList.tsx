import type { VNode } from 'preact';
import { counted } from '../../../rules/core/numbers';
import { type FuzionSheet, LIMITS, type Skill, STATS } from '../../../rules/fuzion/sheet';
import { repertoireOf, USUAL_SKILLS, usualStat } from '../../../rules/fuzion/skills';
import { stat } from '../../../rules/fuzion/stats';
import { Choices } from '../../parts/Choices';
import { NumberField } from '../../parts/NumberField';
import { Switch } from '../../parts/Switch';
import { TextField } from '../../parts/TextField';
import { RowList, type SetRow } from '../RowList';
import { editOf, type SheetFormProps } from '../sheet-form';

export const SKILL_NAMES = Object.keys(USUAL_SKILLS);

export function SkillList({ sheet, edit }: SheetFormProps<FuzionSheet>): VNode {
  const summary = (skill: Skill): string => {
    const { label } = stat(sheet, skill.stat);
    if (skill.repertoire === null) return label;
    return `${label} · Lore, ${counted(repertoireOf(skill).length, 'thing')} known`;
  };
  return (
    <RowList<Skill>
      title="Skills"
      noun="skill"
      rows={sheet.skills}
      edit={editOf(edit, 'skills')}
      blank={{ name: '', stat: 'INT', level: 1, repertoire: null }}
      summary={summary}
      beside={(skill, set) => (
        <NumberField
          label={skill.name || 'Level'}
          value={skill.level}
          {...LIMITS.level}
          unlabelled
          onChange={(level) => set({ level })}
        />
      )}
      editor={(skill, set) => <SkillEditor sheet={sheet} skill={skill} set={set} />}
    />
  );
}

function SkillEditor(props: { sheet: FuzionSheet; skill: Skill; set: SetRow<Skill> }): VNode {
  const { sheet, skill, set } = props;
  // On an Instant sheet several stats share a name, and any one of them will do.
  const byName = new Map([...STATS, skill.stat].map((id) => [stat(sheet, id).label, id]));
  const stats = [...byName].map(([label, id]) => ({ id, label }));
  return (
    <>
      <TextField
        label="Skill"
        value={skill.name}
        suggestions={SKILL_NAMES}
        onChange={(name) => set({ name, stat: usualStat(name) ?? skill.stat })}
      />
      <Choices
        label="Stat"
        choices={stats}
        value={skill.stat}
        titled
        onChange={(stat) => set({ stat })}
      />
      <Switch
        label="A Lore, with a repertoire"
        on={skill.repertoire !== null}
        onChange={(isLore) => set({ repertoire: isLore ? '' : null })}
      />
      {skill.repertoire !== null && (
        <TextField
          label="Repertoire, one to a line"
          value={skill.repertoire}
          multiline
          onChange={(repertoire) => set({ repertoire })}
        />
      )}
    </>
  );
}
