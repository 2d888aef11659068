import type { VNode } from 'preact';
import {
  type Armed,
  type SkillBook,
  skillIdOf,
  withSkillRenamed,
} from '../../rules/common/matching';
import type { SkillRow } from '../../rules/common/skills';
import type { Choice } from '../../rules/core/form';
import type { Limits } from '../../rules/core/schema';
import { listed } from '../../rules/core/shapes';
import { Choices } from '../parts/Choices';
import { NumberField } from '../parts/NumberField';
import { Picker } from '../parts/Picker';
import { NameField } from './NameField';
import { RowList, type Rows } from './RowList';
import { type Edit, editOf } from './sheet-form';

interface Skill extends SkillRow<string> {
  stat: string;
}

type Skilled<S extends Skill> = Pick<Armed<string>, 'weapons'> & { skills: S[] };

interface Props<S extends Skill, Sheet> extends Pick<Rows<S>, 'blank' | 'summary'> {
  sheet: Sheet;
  edit: Edit<Sheet>;
  book: SkillBook<string>;
  limits: Limits;
  names: string[];
  usualStat: (name: string) => S['stat'] | undefined;
  statsFor: (skill: S) => Choice[];
  /** Fields beyond the name and the stat. */
  more?: Rows<S>['editor'];
}

/** Either family's skills. One that is known by name chooses its own stat, and what it counts as. */
export function SkillCard<S extends Skill, Sheet extends Skilled<S>>(
  props: Props<S, Sheet>,
): VNode {
  const { sheet, edit, book, limits, names, usualStat, statsFor, more } = props;
  const rename = ({ id }: S, name: string, before: Sheet): void => {
    const place = sheet.skills.findIndex((own) => own.id === id) + 1;
    const stat = usualStat(name) ?? before.skills.find((own) => own.id === id)?.stat;
    edit(`the name of skill ${place}`, (stored) => {
      const skills = stored.skills.map((own) => (own.id === id && stat ? { ...own, stat } : own));
      return withSkillRenamed(book, { ...stored, skills }, before, { id, name });
    });
  };
  const countingAs = (skill: S, countsAs: string | undefined): Partial<S> => {
    const usual = countsAs && usualStat(book.names[countsAs] ?? '');
    return { countsAs, stat: usual || skill.stat } as Partial<S>;
  };
  return (
    <RowList<S>
      title="Skills"
      noun="skill"
      rows={sheet.skills}
      edit={editOf(edit, 'skills') as Edit<S[]>}
      blank={props.blank}
      summary={(skill) => listed(props.summary(skill), matchNote(book, skill))}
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
          <NameField
            label="Skill"
            value={skill.name}
            suggestions={names}
            of={sheet}
            onChange={(name, before) => rename(skill, name, before)}
          />
          <Picker
            label="Counts as"
            names={['A skill of its own', ...book.ids.map((id) => book.names[id] ?? id)]}
            index={book.ids.indexOf(skill.countsAs ?? '') + 1}
            inline
            onPick={(index) => set(countingAs(skill, book.ids[index - 1]))}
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

/** Only where the name would lead one to expect something else. */
function matchNote(book: SkillBook<string>, { name, countsAs }: Skill): string | undefined {
  if (countsAs === skillIdOf(book, name)) return undefined;
  return countsAs ? `counts as ${book.names[countsAs]}` : 'a skill of its own';
}
