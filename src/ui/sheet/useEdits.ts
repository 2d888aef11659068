import { useRef, useState } from 'preact/hooks';
import type { Character } from '../../encounter/character';
import type { Fighter } from '../../rules/fighter';
import { editCharacter } from '../../store/characters';
import { run } from '../app/run';
import type { Edit } from './sheet-form';

/** The character with its edits showing at once, while each is being stored. */
export function useEdits(stored: Character, fighter: Fighter): [Character, Edit<Character>] {
  const [opened] = useState(fighter);
  const [ahead, setAhead] = useState<Character>();
  const unsaved = useRef(0);
  const edit: Edit<Character> = async (field, change) => {
    setAhead((shown) => change(shown ?? stored));
    unsaved.current += 1;
    const isStored = await run(editCharacter(stored.id, field, change, opened));
    unsaved.current -= 1;
    if (!isStored || unsaved.current === 0) setAhead(undefined);
  };
  return [ahead ?? stored, edit];
}
