// Boards and reports are numbered by the one phone that writes them. No clock comes into it.
import { nextRevision } from '../../rules/core/schema';
import { isSame } from '../../rules/core/stored';
import { stampOf } from '../checksum';
import type { Draft } from '../draft';
import type { Standing } from '../history';
import type { Records } from '../records';
import { Refusal } from '../refusal';

export type LinkVersion = Records['sent'];
export type LinkStanding = Exclude<Standing, 'diverged'>;

/** For a version whose content this phone has not seen: whatever it has, it is not that. */
export const UNKNOWN_STAMP = 0;

export function versionOf(record: { id: string; rev: number }): LinkVersion {
  return { id: record.id, rev: record.rev, stamp: stampOf({ ...record, rev: 0 }) };
}

/** The higher revision wins, and a tie breaks on content, so every phone picks the same one. */
export function standingOfLink(incoming: LinkVersion, held: LinkVersion | undefined): LinkStanding {
  if (!held) return 'newer';
  const lead = incoming.rev - held.rev || leadInStamp(incoming, held);
  if (lead === 0) return 'same';
  return lead > 0 ? 'newer' : 'older';
}

/** The revision to send a record at: it rises only when the content differs from the last sent. */
export function revisionToSend(record: { id: string; rev: number }, last?: LinkVersion): number {
  if (!last) return 1;
  return versionOf(record).stamp === last.stamp ? last.rev : nextRevision(last.rev);
}

/** A version of this phone's own record that it did not write: a restored phone, or a second one. */
export function isForeign(seen: LinkVersion, lastSent: LinkVersion | undefined): boolean {
  if (!lastSent || seen.rev > lastSent.rev) return true;
  return seen.rev === lastSent.rev && leadInStamp(seen, lastSent) !== 0;
}

/** Where either has no stamp, the revision alone decides. */
function leadInStamp(one: LinkVersion, other: LinkVersion): number {
  return one.stamp === undefined || other.stamp === undefined ? 0 : one.stamp - other.stamp;
}

interface Sent {
  version: LinkVersion;
  /** The last that had left when this one was numbered. */
  expects: LinkVersion | undefined;
}

/** Past Undo: a link that has left cannot be unsent, nor its number used again. */
export function noteSent(draft: Draft, { version, expects }: Sent): undefined {
  if (!isSame(draft.now.sent.get(version.id), expects)) {
    throw new Refusal('Another tab has shared this meanwhile. Close this, and share it again.');
  }
  draft.note('sent', version);
}

/** Makes this phone's next link go above one that other phones already have. */
export function goAbove(draft: Draft, { seen }: { seen: LinkVersion }): undefined {
  if (isForeign(seen, draft.now.sent.get(seen.id))) {
    draft.note('sent', { id: seen.id, rev: seen.rev, stamp: UNKNOWN_STAMP });
  }
}
