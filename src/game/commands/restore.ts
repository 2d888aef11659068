import type { Done, Stamp } from '../apply';
import { type Answers, type Backup, type Bundle, compare, keepOf } from '../bundles';
import { nameOfCopy } from '../character';
import type { Draft } from '../draft';
import { LISTS } from '../log';
import type { Kind } from '../records';
import { activeCharacter, openEncounter } from '../snapshot';

const SHARED: Kind[] = ['conditions', 'encounters', 'hosts', 'boards'];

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

  // What other phones have heard from this one may no longer hold, so it must ask before it speaks.
  if (draft.changes.some(({ kind }) => SHARED.includes(kind))) {
    draft.setPhone({ restores: (draft.now.phone.restores ?? 0) + 1 });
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
    // Undo must not take back a key that other phones may since have come to know.
    if (kind === 'keys') draft.note(kind, record);
    else draft.adopt(kind, record);
  }
}

function addCopy(draft: Draft, { theirs }: Bundle): string {
  const anew = { id: draft.newId(), history: undefined };
  for (const { kind, record } of theirs) {
    if (kind === 'conditions' || kind === 'portraits') draft.put(kind, { ...record, ...anew });
    if (kind === 'characters') {
      draft.put(kind, { ...record, ...anew, name: nameOfCopy(record), party: false });
    }
  }
  return anew.id;
}

export function noteBackup(draft: Draft, { time }: Pick<Stamp, 'time'>): undefined {
  draft.setPhone({ backedUp: time });
}
