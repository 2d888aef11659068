import type { VNode } from 'preact';
import type { Choice } from '../../rules/core/form';
import type { Limits } from '../../rules/core/schema';
import { Choices } from '../parts/Choices';
import { NumberField } from '../parts/NumberField';
import { TextField } from '../parts/TextField';
import { type Row, RowList, type Rows } from './RowList';

interface Skill extends Row {
  stat: string;
  level: number;
}

interface Props<S extends Skill> extends Omit<Rows<S>, 'editor'> {
  limits: Limits;
  names: string[];
  usualStat: (name: string) => S['stat'] | undefined;
  statsFor: (skill: S) => Choice[];
  /** Fields beyond the name and the stat. */
  more?: Rows<S>['editor'];
}

/** Either family's skills. A skill that is known by name chooses its own stat. */
export function SkillCard<S extends Skill>(props: Props<S>): VNode {
  const { limits, names, usualStat, statsFor, more, ...list } = props;
  return (
    <RowList
      {...list}
      title="Skills"
      noun="skill"
      beside={(skill, set) => (
        <NumberField
          label={skill.name || 'Level'}
          value={skill.level}
          {...limits}
          unlabelled
          onChange={(level) => set({ level } as Partial<S>)}
        />
      )}
      editor={(skill, set) => (
        <>
          <TextField
            label="Skill"
            value={skill.name}
            suggestions={names}
            onChange={(name) => set({ name, stat: usualStat(name) ?? skill.stat } as Partial<S>)}
          />
          <Choices
            label="Stat"
            choices={statsFor(skill)}
            value={skill.stat}
            titled
            onChange={(stat) => set({ stat } as Partial<S>)}
          />
          {more?.(skill, set)}
        </>
      )}
    />
  );
}
