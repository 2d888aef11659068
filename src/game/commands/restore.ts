import type { Done, Stamp } from '../apply';
import { type Answers, type Backup, type Bundle, compare, isBookkeeping, keepOf } from '../bundles';
import { nameOfCopy } from '../character';
import type { Draft } from '../draft';
import { LISTS } from '../log';
import type { Address } from '../records';
import { goAbove } from '../sharing/editions';
import { activeCharacter, type Snapshot } from '../snapshot';

export interface Restore {
  backup: Backup;
  answers: Answers;
}

export function restore(draft: Draft, { backup, answers }: Restore): Done {
  const before = draft.now;
  const { fight = '' } = before.phone;
  const isCharacterFile = backup.firefight === 'character';
  const keepsPlay = !isCharacterFile && activeCharacter(before) !== undefined;
  const keepsFight = before.encounters.has(fight) || before.boards.has(fight);

  let inPlay = backup.open.character ?? '';
  for (const bundle of compare(backup, draft.now)) {
    const keep = keepOf(bundle, answers);
    if (keep === 'theirs') takeTheirs(draft, bundle);
    if (keep === 'both') {
      const id = addCopy(draft, bundle);
      if (bundle.id === inPlay) inPlay = id;
    }
  }

  if (draft.changes.some((change) => isHeardOf(before, change))) speakAnew(draft, backup);
  const isPlayable = draft.now.characters.get(inPlay)?.kind === 'player';
  if (isPlayable && !keepsPlay) draft.setPhone({ character: inPlay });
  const hasItsFight = draft.changes.some(({ id }) => id === backup.open.fight);
  if (hasItsFight && !keepsFight) draft.setPhone({ fight: backup.open.fight });
  return {
    name: 'Restored a backup',
    owners: [LISTS.files],
    past: backup.log?.length ? [backup.log] : [],
  };
}

/** Whether other phones may have heard something else of it from this one. */
function isHeardOf(before: Snapshot, { kind, id }: Address): boolean {
  if (kind === 'conditions' || kind === 'encounters') return before[kind].has(id);
  return kind === 'boards' || (isBookkeeping(kind) && kind !== 'attacks');
}

/** As another writer, it connects only after a tap, and asks if it meets what the file lacked. */
function speakAnew(draft: Draft, { records, revision = 0 }: Backup): void {
  draft.setPhone({ restores: (draft.now.phone.restores ?? 0) + 1 });
  for (const { kind, record } of records) if (kind === 'keys') goAbove(draft, record.id, revision);
}

function takeTheirs(draft: Draft, { theirs, mine, lost }: Bundle): void {
  for (const { kind, id } of lost) draft.remove(kind, id);
  for (const { kind, record } of mine)
    draft[isBookkeeping(kind) ? 'discard' : 'remove'](kind, record.id);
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
