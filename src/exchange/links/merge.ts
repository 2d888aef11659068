// Which of two states of one record stands. No clock and no transport comes into it.
import { nextRevision } from '../../rules/core/schema';
import type { Version } from '../link-records';
import { stampOf } from './checksum';

export type Standing = 'newer' | 'same' | 'older';

/** For a version whose content this phone has not seen: whatever it has, it is not that. */
export const UNKNOWN_STAMP = 0;

export function versionOf(record: { id: string; rev: number }): Version {
  return { id: record.id, rev: record.rev, stamp: stampOf({ ...record, rev: 0 }) };
}

/** The higher revision wins, and a tie breaks on content, so every phone picks the same one. */
export function standingOf(incoming: Version, held: Version | undefined): Standing {
  if (!held) return 'newer';
  const lead = incoming.rev - held.rev || incoming.stamp - held.stamp;
  if (lead === 0) return 'same';
  return lead > 0 ? 'newer' : 'older';
}

/** The revision to send a record at: it rises only when the content differs from the last sent. */
export function revisionToSend(record: { id: string; rev: number }, last?: Version): number {
  if (!last) return 1;
  return versionOf(record).stamp === last.stamp ? last.rev : nextRevision(last.rev);
}

/** A version of this phone's own record that it did not write: a restored phone, or a second one. */
export function isForeign(seen: Version, lastSent: Version | undefined): boolean {
  if (!lastSent || seen.rev > lastSent.rev) return true;
  return seen.rev === lastSent.rev && seen.stamp !== lastSent.stamp;
}
