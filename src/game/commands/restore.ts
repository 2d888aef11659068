import type { Done, Stamp } from '../apply';
import { type Answers, type Backup, type Bundle, compare, keepOf } from '../bundles';
import { nameOfCopy } from '../character';
import type { Draft } from '../draft';
import { LISTS } from '../log';
import { activeCharacter, openEncounter } from '../snapshot';

export interface Restore {
  backup: Backup;
  answers: Answers;
}

export function restore(draft: Draft, { backup, answers }: Restore): Done {
  const isCharacterFile = backup.firefight === 'character';
  const keepsPlay = !isCharacterFile && activeCharacter(draft.now) !== undefined;
  const keepsFight = openEncounter(draft.now) !== undefined;

  let inPlay = backup.open.character ?? '';
  for (const bundle of compare(backup, draft.now)) {
    const keep = keepOf(bundle, answers);
    if (keep === 'theirs') takeTheirs(draft, bundle);
    if (keep === 'both') {
      const id = addCopy(draft, bundle);
      if (bundle.id === inPlay) inPlay = id;
    }
  }

  const isPlayable = draft.now.characters.get(inPlay)?.kind === 'player';
  if (isPlayable && !keepsPlay) draft.setPhone({ character: inPlay });
  if (backup.open.fight && !keepsFight) draft.setPhone({ fight: backup.open.fight });
  return {
    name: 'Restored a backup',
    owners: [LISTS.files],
    past: backup.log?.length ? [backup.log] : [],
  };
}

function takeTheirs(draft: Draft, { theirs, mine, lost }: Bundle): void {
  for (const { kind, id } of lost) draft.remove(kind, id);
  for (const { kind, record } of mine) draft.remove(kind, record.id);
  for (const { kind, record } of theirs) {
    // Undo must not take back a number that links have been given since.
    if (kind === 'sent') draft.note(kind, record);
    else draft.adopt(kind, record);
  }
}

function addCopy(draft: Draft, { theirs }: Bundle): string {
  const anew = { id: draft.newId(), history: undefined };
  for (const { kind, record } of theirs) {
    if (kind === 'conditions') draft.put(kind, { ...record, ...anew });
    if (kind === 'characters') {
      draft.put(kind, { ...record, ...anew, name: nameOfCopy(record), party: false });
    }
  }
  return anew.id;
}

export function noteBackup(draft: Draft, { time }: Pick<Stamp, 'time'>): undefined {
  draft.setPhone({ backedUp: time });
}
