import type { VNode } from 'preact';
import type { Choice } from '../../../rules/core/form';
import { counted } from '../../../rules/core/numbers';
import { type FuzionSheet, LIMITS, type Skill, STATS } from '../../../rules/fuzion/sheet/sheet';
import {
  pinnedSkills,
  repertoireOf,
  SKILL_BOOK,
  SKILL_LIST,
  training,
  usualStat,
} from '../../../rules/fuzion/sheet/skills';
import { playedStat, stat, statNow } from '../../../rules/fuzion/sheet/stats';
import { Switch } from '../../parts/Switch';
import { TextField } from '../../parts/TextField';
import type { SetRow } from '../RowList';
import { SkillCard } from '../SkillCard';
import type { SheetFormProps } from '../sheet-form';

export function SkillList({ scene, sheet, edit }: SheetFormProps<FuzionSheet>): VNode {
  const owner = { ...scene.actor, sheet };
  const noteOn = (skill: Skill): string | undefined =>
    skill.repertoire === null
      ? undefined
      : `Lore, ${counted(repertoireOf(skill).length, 'thing')} known`;
  // On an Instant sheet several stats share a name, and any one of them will do.
  const statsFor = (skill: Skill): Choice[] => {
    const played = new Map([...STATS, skill.stat].map((id) => [playedStat(sheet, id), id]));
    return [...played.values()].map((id) => ({ id, label: stat(sheet, id).label }));
  };
  return (
    <SkillCard<Skill, FuzionSheet>
      sheet={sheet}
      edit={edit}
      book={SKILL_BOOK}
      list={SKILL_LIST}
      blank={{ stat: 'INT', repertoire: null }}
      limits={LIMITS.level}
      pinned={pinnedSkills(sheet)}
      noteOn={noteOn}
      statOf={(skill) => statNow(owner, skill.stat)}
      levelOf={({ id, name, stat }) => training(owner, { row: id, name }, stat).skill.value}
      usualStat={usualStat}
      statsFor={statsFor}
      more={(skill, set) => <Lore skill={skill} set={set} />}
    />
  );
}

function Lore({ skill, set }: { skill: Skill; set: SetRow<Skill> }): VNode {
  return (
    <>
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
