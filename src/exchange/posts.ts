// What a phone says and hears at a live table. Whatever carries the letters is not its concern.
import { check } from '../game/check';
import type { Intent } from '../game/commands';
import { orRefusal, Refusal } from '../game/refusal';
import type { Board, Joined } from '../game/sharing/board';
import { isLive, isRivals, tagOf } from '../game/sharing/editions';
import { type Host, hostOf } from '../game/sharing/hosting';
import { publicBoard } from '../game/sharing/public-board';
import { type Report, ReportSchema, reportOf } from '../game/sharing/report';
import { BoardSchema, EditionSchema } from '../game/sharing/schemas';
import { previewReport, type Signed } from '../game/sharing/take-report';
import type { Snapshot } from '../game/snapshot';
import { type Invitation, InvitationSchema } from './invitation';
import type { Keys } from './keys';

/** This phone's part at one live table. `id` is the board's. */
export interface Post {
  id: string;
  invitation: Invitation;
  role: { as: 'referee' | 'player'; keys: Keys } | { as: 'watcher' };
}

/** Its signature has been checked, and nothing else. */
export interface Letter {
  kind: 'board' | 'report';
  signer: string;
  content: unknown;
}

/** A report that waits for the referee's tap. */
export interface Knock extends Signed {
  doubt: string;
}

export function invitationTo(snapshot: Snapshot, table: Host | Joined): Invitation | undefined {
  const referee = 'role' in table ? table.referee : snapshot.keys.get(table.id)?.public;
  const invitation = check(InvitationSchema, { ...table.live, referee });
  return invitation.ok ? invitation.value : undefined;
}

/** The tables that this phone should be connected to. One that has met a rival stops. */
export function postsOf(snapshot: Snapshot): Post[] {
  const joined = snapshot.boards.get(snapshot.phone.fight ?? '');
  const isThere = joined && !joined.hasLeft && joined.board?.farewell !== 'replaced';
  const tables = [hostOf(snapshot), isThere ? joined : undefined];
  return tables.flatMap((table): Post[] => {
    const invitation = table && isLive(snapshot, table) && invitationTo(snapshot, table);
    if (!invitation) return [];
    const { id, rival } = table;
    const as = 'role' in table ? table.role : 'referee';
    const keys = snapshot.keys.get('role' in table ? (table.keysId ?? '') : id);
    // It goes on listening, so that the question can be put with the latest board.
    if (as === 'watcher' || !keys || rival) return [{ id, invitation, role: { as: 'watcher' } }];
    return [{ id, invitation, role: { as, keys } }];
  });
}

export function recordFor(snapshot: Snapshot, { id, role }: Post): Board | Report | undefined {
  const [host, joined] = [snapshot.hosts.get(id), snapshot.boards.get(id)];
  if (role.as === 'referee') return host && publicBoard(snapshot, host);
  return role.as === 'player' && joined && !isRemoved(joined)
    ? reportOf(snapshot, joined)
    : undefined;
}

export function isRemoved({ board, keysId = '' }: Joined): boolean {
  return board?.removed.includes(tagOf(keysId)) ?? false;
}

/** The last thing to say at a post that this phone is giving up. */
export function farewellAt(snapshot: Snapshot, post: Post): Board | Report | undefined {
  const host = snapshot.hosts.get(post.id);
  if (!host) return snapshot.boards.get(post.id)?.hasLeft ? recordFor(snapshot, post) : undefined;
  const isReplaced = host.live?.secret !== post.invitation.secret;
  const isStopped = host.live?.chosenBy === undefined;
  if (post.role.as !== 'referee' || host.rival || !(isReplaced || isStopped)) return undefined;
  return { ...publicBoard(snapshot, host), farewell: isReplaced ? 'replaced' : 'stopped' };
}

/** Undefined for a letter that is unsound, old, or nothing to this phone. */
export function heard(snapshot: Snapshot, post: Post, letter: Letter): Intent | Knock | undefined {
  const { id, role, invitation } = post;
  const isReferee = snapshot.hosts.has(id);
  if (letter.kind === 'board') {
    const checked = check(BoardSchema, letter.content);
    if (!checked.ok || checked.value.id !== id || letter.signer !== invitation.referee)
      return undefined;
    const board = checked.value;
    if (!isReferee)
      return isNews(snapshot.boards.get(id), board) ? { type: 'takeBoard', board } : undefined;
    return isRivals(snapshot, id, board)
      ? { type: 'noteRivalBoard', edition: board, board }
      : undefined;
  }

  const checked = check(ReportSchema, letter.content);
  if (!checked.ok || checked.value.boardId !== id || role.as === 'watcher') return undefined;
  const report = checked.value;
  if (!isReferee) {
    const isRival = letter.signer === role.keys.public && isRivals(snapshot, letter.signer, report);
    return isRival ? { type: 'noteRival', id, edition: report } : undefined;
  }
  const signed = { report, key: letter.signer };
  const preview = orRefusal(() => previewReport(snapshot, signed));
  if (preview instanceof Refusal || (report.hasLeft && !preview.isKnown)) return undefined;
  return preview.doubt ? { ...signed, doubt: preview.doubt } : { type: 'takeReport', ...signed };
}

/**
 * For a letter that was no news. A restored referee writes boards that are older than the players'
 * own, and learns of that only from a fresh report.
 */
export function callsForReport(snapshot: Snapshot, post: Post, letter: Letter): boolean {
  const held = snapshot.boards.get(post.id)?.board;
  if (!held || letter.kind !== 'board' || letter.signer !== post.invitation.referee) return false;
  const edition = check(EditionSchema, letter.content);
  return edition.ok && edition.value.writer !== held.writer;
}

/** One that came by link has no charts, and a new link starts from the old one's last revision. */
function isNews(joined: Joined | undefined, { rev }: Board): boolean {
  const held = joined?.board;
  return joined !== undefined && rev >= (held?.rev ?? 0);
}
