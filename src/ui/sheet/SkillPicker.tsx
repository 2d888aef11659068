import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type SkillBook, skillKeyOf } from '../../rules/common/matching';
import { counted } from '../../rules/core/numbers';
import { Button } from '../parts/Button';
import { TextField } from '../parts/TextField';

interface Props {
  book: SkillBook<string>;
  /** The game's skills, under their headings. */
  list: Record<string, string[]>;
  /** The names on the sheet, which are not offered again. */
  held: string[];
  /** With none, the picking was called off. */
  onAdd: (names: string[]) => void;
}

/** Several skills at once: tapped in the game's list, found by a search, or typed. */
export function SkillPicker({ book, list, held, onAdd }: Props): VNode {
  const [search, setSearch] = useState('');
  const [picked, setPicked] = useState<string[]>([]);
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    root.current?.scrollIntoView();
    root.current?.focus();
  }, []);

  const keyOf = (name: string): string => skillKeyOf(book, name);
  const isAmong = (names: string[], name: string): boolean =>
    names.some((other) => keyOf(other) === keyOf(name));
  const typed = search.trim();
  const answers = (name: string): boolean =>
    name.toLowerCase().includes(typed.toLowerCase()) || keyOf(name) === keyOf(typed);

  const known = Object.values(list).flat();
  const groups = Object.entries({
    ...list,
    'Your own': picked.filter((name) => !known.includes(name)),
  })
    .map(([title, names]) => ({
      title,
      names: names.filter((name) => answers(name) && !isAmong(held, name)),
    }))
    .filter(({ names }) => names.length > 0);
  const found = groups.flatMap(({ names }) => names);
  const isNew = typed !== '' && !isAmong([...found, ...held], typed);
  const bestMatch = found.find((name) => keyOf(name) === keyOf(typed)) ?? found[0];
  const meant = typed === '' || isAmong(held, typed) ? undefined : (bestMatch ?? typed);
  // What is typed and in no list is plainly wanted, tapped or not.
  const adding = isNew && found.length === 0 ? [...picked, typed] : picked;

  const toggle = (name: string): void => {
    setPicked(picked.includes(name) ? picked.filter((one) => one !== name) : [...picked, name]);
    setSearch('');
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (meant && !picked.includes(meant)) setPicked([...picked, meant]);
    setSearch('');
  };
  return (
    <section class="card skill-picker" aria-label="Skills to add" tabIndex={-1} ref={root}>
      <form onSubmit={submit}>
        <TextField label="Find a skill, or type your own" value={search} onChange={setSearch} />
      </form>
      {typed !== '' && isAmong(held, typed) && <p class="note">That is on the sheet already.</p>}
      {groups.map(({ title, names }) => (
        <fieldset key={title}>
          <legend class="note">{title}</legend>
          <div class="chips">
            {names.map((name) => (
              <Button
                key={name}
                look="chip"
                pressed={picked.includes(name)}
                onClick={() => toggle(name)}
              >
                {name}
              </Button>
            ))}
          </div>
        </fieldset>
      ))}
      {isNew && <Button onClick={() => toggle(typed)}>Pick “{typed}”</Button>}
      <div class="buttons">
        <Button onClick={() => onAdd([])}>Cancel</Button>
        <Button look="primary" disabled={adding.length === 0} onClick={() => onAdd(adding)}>
          Add {counted(adding.length, 'skill')}
        </Button>
      </div>
    </section>
  );
}
