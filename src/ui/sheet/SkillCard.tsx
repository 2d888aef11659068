import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  type Armed,
  matchedSkill,
  type SkillBook,
  skillIdOf,
  withSkillRenamed,
  withSkillsFound,
} from '../../rules/common/matching';
import type { SkillRow } from '../../rules/common/skills';
import type { Choice } from '../../rules/core/form';
import type { Limits } from '../../rules/core/schema';
import { listed } from '../../rules/core/shapes';
import type { Term } from '../../rules/core/workings';
import { newId } from '../../store/random';
import { Button } from '../parts/Button';
import { Choices } from '../parts/Choices';
import { NumberField } from '../parts/NumberField';
import { Picker } from '../parts/Picker';
import { LevelPad } from './LevelPad';
import { NameField } from './NameField';
import { RowList, type Rows, type SetRow } from './RowList';
import { SkillPicker } from './SkillPicker';
import { type Edit, editOf } from './sheet-form';

interface Skill extends SkillRow<string> {
  stat: string;
}

type Skilled<S extends Skill> = Pick<Armed<string>, 'weapons'> & { skills: S[] };

interface Props<S extends Skill, Sheet> {
  sheet: Sheet;
  edit: Edit<Sheet>;
  book: SkillBook<string>;
  /** The game's skills, under their headings. */
  list: Record<string, string[]>;
  /** A new skill, until its name says more. */
  blank: Omit<S, 'id' | 'name' | 'level'>;
  limits: Limits;
  pinned: S[];
  usualStat: (name: string) => S['stat'] | undefined;
  statOf: (skill: S) => Term;
  /** Its level as it is rolled, with any chip and bonuses. */
  levelOf: (skill: S) => number;
  statsFor: (skill: S) => Choice[];
  /** Words and fields beyond the name and the stat. */
  noteOn?: (skill: S) => string | undefined;
  more?: Rows<S>['editor'];
}

/** Either family's skills: the list, the picker that adds to it, or the pad that asks their levels. */
export function SkillCard<S extends Skill, Sheet extends Skilled<S>>(
  props: Props<S, Sheet>,
): VNode {
  const { sheet, edit, book, pinned } = props;
  const editSkills = editOf(edit, 'skills') as Edit<S[]>;
  const [isPicking, setPicking] = useState(false);
  const [asked, setAsked] = useState<string[]>([]);
  const unset = sheet.skills.filter(({ level }) => level === 0).map(({ id }) => id);
  const [next, ...later] = sheet.skills.filter(({ id }) => asked.includes(id));
  const isAsking = isPicking || next !== undefined;
  const adders = useRef<HTMLDivElement>(null);
  // The picker and the pad take the focus, so they hand it back as they close.
  const wasAsking = useRef(false);
  useLayoutEffect(() => {
    if (wasAsking.current) adders.current?.querySelector('button')?.focus();
    wasAsking.current = isAsking;
  }, [isAsking]);

  const add = (names: string[]): void => {
    setPicking(false);
    if (names.length === 0) return;
    const added = names.map((name) => newSkill(props, name));
    edit(`skills: added ${names.length}`, (stored) =>
      withSkillsFound(book, { ...stored, skills: [...stored.skills, ...added] }),
    );
    setAsked([...unset, ...added.map(({ id }) => id)]);
  };
  const skip = (): void => setAsked(later.map(({ id }) => id));
  const setLevel = ({ id, name }: S, level: number): void => {
    editSkills(name, (stored) => stored.map((own) => (own.id === id ? { ...own, level } : own)));
    skip();
  };
  // The first choice also keeps those that were pinned for want of one.
  const togglePin = (skill: S): void => {
    const pins = new Map(pinned.map(({ id }) => [id, true]));
    pins.set(skill.id, !pins.has(skill.id));
    editSkills(`${skill.name}: ${pins.get(skill.id) ? 'pinned' : 'unpinned'}`, (stored) =>
      stored.map((own) => (pins.has(own.id) ? { ...own, pinned: pins.get(own.id) } : own)),
    );
  };
  const summary = (skill: S): string => {
    const { label, value } = props.statOf(skill);
    const total = `total ${value + props.levelOf(skill)}`;
    return listed(label, total, props.noteOn?.(skill), matchNote(book, skill));
  };

  if (isPicking) {
    const held = sheet.skills.map(({ name }) => name);
    return <SkillPicker book={book} list={props.list} held={held} onAdd={add} />;
  }
  if (next) {
    return (
      <LevelPad
        name={next.name || 'Unnamed skill'}
        more={later.length}
        onLevel={(level) => setLevel(next, level)}
        onSkip={skip}
        onStop={() => setAsked([])}
      />
    );
  }
  return (
    <>
      <div class="buttons adding" ref={adders}>
        <Button onClick={() => setPicking(true)}>Add skills</Button>
        {unset.length > 1 && <Button onClick={() => setAsked(unset)}>Set levels</Button>}
      </div>
      <RowList<S>
        title="Skills"
        note="★ keeps one at hand on Play"
        noun="skill"
        rows={sheet.skills}
        edit={editSkills}
        summary={summary}
        beside={(skill, set) => (
          <>
            <NumberField
              label={skill.name || 'Level'}
              value={skill.level}
              {...props.limits}
              unlabelled
              onChange={(level) => set({ level } as Partial<S>)}
            />
            <Pin name={skill.name} isOn={pinned.includes(skill)} onTap={() => togglePin(skill)} />
          </>
        )}
        editor={(skill, set) => <SkillEditor {...props} skill={skill} set={set} />}
      />
    </>
  );
}

function newSkill<S extends Skill, Sheet>(props: Props<S, Sheet>, name: string): S {
  const { book, blank, usualStat } = props;
  const stat = usualStat(name) ?? blank.stat;
  return { ...blank, id: newId(), ...matchedSkill(book, name), stat, level: 0 } as S;
}

function Pin({ name, isOn, onTap }: { name: string; isOn: boolean; onTap: () => void }): VNode {
  return (
    <button type="button" class="pin" aria-pressed={isOn} onClick={onTap}>
      <span aria-hidden="true">{isOn ? '★' : '☆'}</span>
      <span class="unseen">Pin {name}</span>
    </button>
  );
}

/** A skill that is known by name chooses its own stat, and what it counts as. */
function SkillEditor<S extends Skill, Sheet extends Skilled<S>>(
  props: Props<S, Sheet> & { skill: S; set: SetRow<S> },
): VNode {
  const { sheet, edit, book, usualStat, skill, set } = props;
  const { id } = skill;
  const rename = (name: string, before: Sheet): void => {
    const place = sheet.skills.findIndex((own) => own.id === id) + 1;
    const stat = usualStat(name) ?? before.skills.find((own) => own.id === id)?.stat;
    edit(`the name of skill ${place}`, (stored) => {
      const skills = stored.skills.map((own) => (own.id === id && stat ? { ...own, stat } : own));
      return withSkillRenamed(book, { ...stored, skills }, before, { id, name });
    });
  };
  const countAs = (countsAs: string | undefined): void => {
    const usual = countsAs && usualStat(book.names[countsAs] ?? '');
    set({ countsAs, stat: usual || skill.stat } as Partial<S>);
  };
  return (
    <>
      <NameField
        label="Skill"
        value={skill.name}
        suggestions={Object.values(props.list).flat()}
        of={sheet}
        onChange={rename}
      />
      <Picker
        label="Counts as"
        names={['A skill of its own', ...book.ids.map((known) => book.names[known] ?? known)]}
        index={book.ids.indexOf(skill.countsAs ?? '') + 1}
        inline
        onPick={(index) => countAs(book.ids[index - 1])}
      />
      <Choices
        label="Rolled with"
        choices={props.statsFor(skill)}
        value={skill.stat}
        titled
        onChange={(stat) => set({ stat } as Partial<S>)}
      />
      {props.more?.(skill, set)}
    </>
  );
}

/** Only where the name would lead one to expect something else. */
function matchNote(book: SkillBook<string>, { name, countsAs }: Skill): string | undefined {
  if (countsAs === skillIdOf(book, name)) return undefined;
  return countsAs ? `counts as ${book.names[countsAs]}` : 'a skill of its own';
}
