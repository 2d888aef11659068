import type { Version } from '../../exchange/link-records';
import type { Records } from '../../exchange/records';
import { isSame, nextRevision } from '../../rules/core/schema';
import type { Draft } from '../draft';
import { write } from '../memory';

/** Written past the undo stack: a link that has left cannot be unsent, nor its revision reused. */
export async function noteSent(version: Version): Promise<void> {
  await write('sent', [version]);
}

type Owned = 'characters' | 'conditions' | 'tables';

/** Stores a link's copy of a record. The revision on this phone never falls. */
export async function takeTheirs<K extends Owned>(
  draft: Draft,
  kind: K,
  theirs: Records[K],
): Promise<void> {
  const mine = await draft.get(kind, theirs.id);
  if (!mine || theirs.rev > mine.rev) draft.adopt(kind, theirs);
  else if (!isSame({ ...theirs, rev: mine.rev }, mine))
    draft.adopt(kind, { ...theirs, rev: nextRevision(mine.rev) });
}

/** Puts this phone's record above both revisions, so that the other copy is old from now on. */
export function keepMine<K extends Owned>(
  draft: Draft,
  kind: K,
  mine: Records[K],
  theirRev: number,
): void {
  draft.adopt(kind, { ...mine, rev: nextRevision(mine.rev, theirRev) });
}
