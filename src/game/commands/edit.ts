// Typing, steppers and switches, on a sheet, a table or an encounter.

import { withSheet } from '../../rules/common/magazine';
import type { Fighter } from '../../rules/contracts/fighter';
import type { Done } from '../apply';
import { nameOf } from '../character';
import type { Draft } from '../draft';
import { type Patch, patched } from '../patch';
import { required } from '../refusal';
import { fighterWith, putFighters } from '../scenes';
import { tableInUse } from './tables';

export interface Edits {
  kind: 'characters' | 'tables' | 'encounters';
  id: string;
  /** For the log and the Undo button: "Edited REF". */
  name: string;
  patches: Patch[];
  /** The spell of typing that it is part of. */
  typing?: string | undefined;
  /** It leaves the record as that spell found it. */
  takesBack?: boolean | undefined;
  /** The list that it was made from, whose Undo then offers it too. */
  list?: string | undefined;
  /** See `withSheet`. */
  opened?: Fighter | undefined;
}

export function edit(draft: Draft, fields: Edits): Done {
  const { kind, id, name, patches, typing, takesBack, list } = fields;
  const done = { name, typing, takesBack, owners: [id, list] };
  switch (kind) {
    case 'characters':
      return { ...done, who: editCharacter(draft, fields), fighterId: id };
    case 'encounters':
      draft.put(kind, patched(required(draft.now.encounters.get(id)), patches));
      return { ...done, encounterId: id };
    case 'tables':
      draft.put(kind, patched(tableInUse(draft.now, id), patches));
      return done;
  }
}

/** Returns the character's name. */
function editCharacter(draft: Draft, { id, patches, opened }: Edits): string {
  const before = fighterWith(draft.now, id);
  const edited = patched(required(draft.now.characters.get(id)), patches);
  draft.put('characters', edited);
  if (before) putFighters(draft, [withSheet(before, edited.sheet, opened ?? before)]);
  return nameOf(edited);
}
