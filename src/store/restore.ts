import { nameOfCopy } from '../encounter/character';
import { type Bundle, compare, twinOf } from '../exchange/backup/compare';
import { isBookkeeping } from '../exchange/backup/contents';
import type { Backup } from '../exchange/backup/format';
import { everyRecord } from './backup';
import type { Gesture } from './commit';
import type { Draft } from './draft';
import { prefer } from './preferences';
import { newId } from './random';
import type { Reader } from './reader';
import { activeCharacter, openEncounter } from './scenes';

/** Whose copy stays, of something that both the phone and the file hold. */
export type Keep = 'mine' | 'theirs' | 'both';

/** By bundle. Without an answer, what the phone can read stays. */
export type Answers = Record<string, Keep>;

export async function compareWithPhone(reader: Reader, backup: Backup): Promise<Bundle[]> {
  return compare(backup, await everyRecord(reader), reader.unreadable);
}

export function keepOf({ key, kind, standing, mine }: Bundle, answers: Answers): Keep {
  if (standing === 'new') return 'theirs';
  if (isBookkeeping(kind) && standing === 'ahead') return 'theirs';
  return answers[key] ?? (mine.length === 0 ? 'theirs' : 'mine');
}

export function restore(backup: Backup, answers: Answers): Gesture {
  return async (draft) => {
    await stageRestore(draft, backup, answers);
    return { name: 'Restored a backup' };
  };
}

export async function stageRestore(draft: Draft, backup: Backup, answers: Answers): Promise<void> {
  const isCharacterFile = backup.firefight === 'character';
  const keepsPlay = !isCharacterFile && (await activeCharacter(draft)) !== undefined;
  const keepsFight = (await openEncounter(draft)) !== undefined;

  let inPlay = backup.open.character;
  for (const bundle of await compareWithPhone(draft, backup)) {
    const keep = keepOf(bundle, answers);
    if (keep === 'theirs') stageTheirs(draft, bundle);
    if (keep === 'both') {
      const id = stageCopy(draft, bundle);
      if (bundle.id === inPlay) inPlay = id;
    }
  }

  const character = inPlay && !keepsPlay ? await draft.get('characters', inPlay) : undefined;
  if (character?.kind === 'player') await prefer('character', character.id);
  if (backup.open.fight && !keepsFight) await prefer('fight', backup.open.fight);
}

function stageTheirs(draft: Draft, { theirs, mine, lost }: Bundle): void {
  for (const { kind, id } of lost) draft.remove(kind, id);
  for (const { kind, record } of mine) draft.remove(kind, record.id);
  for (const filed of theirs) {
    const replaced = twinOf(filed, mine);
    // Going back is a change of one's own: its revision must rise, or other phones would ignore it.
    // A board's revision is the referee's to raise.
    const goesBack = replaced && replaced.record.rev >= filed.record.rev;
    if (goesBack && filed.kind !== 'boards') draft.put(filed.kind, filed.record);
    else draft.adopt(filed.kind, filed.record);
  }
}

function stageCopy(draft: Draft, { theirs }: Bundle): string {
  const id = newId();
  for (const { kind, record } of theirs) {
    if (kind === 'conditions') draft.put(kind, { ...record, id });
    if (kind === 'characters') {
      const name = nameOfCopy(record);
      draft.put(kind, { ...record, id, name, party: false });
    }
  }
  return id;
}
