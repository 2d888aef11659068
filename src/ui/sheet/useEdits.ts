import { useRef, useState } from 'preact/hooks';
import type { Character } from '../../encounter/character';
import { editCharacter } from '../../store/characters';
import { run } from '../app/run';
import type { Edit } from './sheet-form';

/** The character with its edits showing at once, while each is being stored. */
export function useEdits(stored: Character): [Character, Edit<Character>] {
  const [ahead, setAhead] = useState<{ character: Character; of: Character }>();
  const unsaved = useRef(0);
  const latest = useRef(stored);
  // The stored character takes over at its first reading after the last edit was written.
  if (unsaved.current > 0 && ahead) ahead.of = stored;
  latest.current = ahead?.of === stored ? ahead.character : stored;

  const edit: Edit<Character> = async (field, change) => {
    latest.current = change(latest.current);
    setAhead({ character: latest.current, of: stored });
    unsaved.current += 1;
    const isStored = await run(editCharacter(stored.id, field, change));
    unsaved.current -= 1;
    if (!isStored) setAhead(undefined);
  };
  return [latest.current, edit];
}
