import { useRef, useState } from 'preact/hooks';
import type { Character } from '../../encounter/character';
import { editCharacter } from '../../store/characters';
import { run } from '../app/run';
import type { Edit } from './sheet-form';

/** The character with its edits showing at once, while each is being stored. */
export function useEdits(stored: Character): [Character, Edit<Character>] {
  const [ahead, setAhead] = useState<Character>();
  const unsaved = useRef(0);
  const edit: Edit<Character> = async (field, change) => {
    setAhead((shown) => change(shown ?? stored));
    unsaved.current += 1;
    const isStored = await run(editCharacter(stored.id, field, change));
    unsaved.current -= 1;
    if (!isStored || unsaved.current === 0) setAhead(undefined);
  };
  return [ahead ?? stored, edit];
}
