// The six kinds of link, and the one way to write and to read them.

import * as v from 'valibot';
import { check } from '../../game/check';
import type { Intent } from '../../game/commands';
import { AttackSchema } from '../../game/links/attacks';
import { SharedCharacterSchema } from '../../game/links/characters';
import { rulesToCheck } from '../../game/links/tables';
import { orRefusal, Refusal } from '../../game/refusal';
import { StoredTableSchema } from '../../game/schemas';
import { idOfKey } from '../../game/sharing/editions';
import { ReportSchema } from '../../game/sharing/report';
import { BoardSchema } from '../../game/sharing/schemas';
import { previewReport } from '../../game/sharing/take-report';
import type { Snapshot } from '../../game/snapshot';
import { familyOf, type Pairing } from '../../rules/registry';
import { InvitationSchema } from '../invitation';
import { isSignedBy, KeySchema, SignatureSchema } from '../keys';
import { seal, unseal } from './envelope';
import { LINK_ROUTE, linkTails, payloadIn, unwrapped } from './find';
import { readFrame } from './frames';
import { type BadLink, failure } from './problems';

/** Room for the longest link twice over, as markdown writes it, and a message around it. */
const MAX_MESSAGE = 50_000;

/** Links of version 1 have neither. */
const SIGNED = { key: v.optional(KeySchema), signature: v.optional(SignatureSchema) };

const LinkSchema = v.variant('kind', [
  v.object({ kind: v.literal('invitation'), invitation: InvitationSchema }),
  v.object({ kind: v.literal('board'), board: BoardSchema, ...SIGNED }),
  v.object({ kind: v.literal('report'), report: ReportSchema, ...SIGNED }),
  v.object({ kind: v.literal('attack'), attack: AttackSchema }),
  v.object({ kind: v.literal('character'), character: SharedCharacterSchema }),
  v.object({ kind: v.literal('table'), table: StoredTableSchema }),
]);

export type Link = v.InferOutput<typeof LinkSchema>;
export type ReadLink = { ok: true; link: Link; payload: string } | BadLink;

/** Undefined where it is more than a link can hold. */
export function payloadOf(link: Link): string | undefined {
  return seal(v.parse(LinkSchema, link));
}

/** What must be loaded to preview it, besides the rules of the tables that are stored. */
export function rulesNeededFor(link: Link): Pairing[] {
  if (link.kind === 'board') return [link.board.table];
  if (link.kind === 'character') return rulesToCheck(link.character.table);
  return link.kind === 'table' ? rulesToCheck(link.table) : [];
}

/** `base` is the app's own address. */
export function urlOf(base: string, payload: string): string {
  return `${base}${LINK_ROUTE}${payload}`;
}

/** Reads the first sound link in a message. With none, it says what is wrong with the first. */
export function readLink(message: string): ReadLink {
  if (message.length > MAX_MESSAGE) return failure('tooLarge');
  const readings = linkTails(message).map(readTail);
  return readings.find(({ ok }) => ok) ?? readings[0] ?? failure('none');
}

function readTail(tail: string): ReadLink {
  if (readFrame(LINK_ROUTE + tail)) return failure('frame');
  const asItStands = readPayload(payloadIn(tail));
  if (asItStands.ok || asItStands.problem !== 'cutOff') return asItStands;
  const rejoined = readPayload(payloadIn(unwrapped(tail)));
  return rejoined.ok ? rejoined : asItStands;
}

function readPayload(text: string): ReadLink {
  const unsealed = unseal(text);
  if (!unsealed.ok) return unsealed;
  const checked = check(LinkSchema, unsealed.content);
  if (!checked.ok) return failure('invalid', checked.reason);
  const conflict = conflictIn(checked.value) ?? forgeryIn(checked.value, unsealed.content);
  if (conflict) return failure('invalid', conflict);
  return { ok: true, link: checked.value, payload: unsealed.payload };
}

/** What a schema cannot say: how the parts must agree. */
function conflictIn(link: Link): string | undefined {
  if (link.kind === 'character') {
    const { table, sheet } = link.character;
    if (familyOf(table) !== sheet.family) return 'Its sheet is not for its table’s rules.';
  }
  if (link.kind === 'board') {
    const { players, npcs } = link.board;
    const ids = [...players, ...npcs].map(({ id }) => id);
    if (new Set(ids).size < ids.length) return 'It seats one combatant twice.';
  }
  return undefined;
}

/** A signature is over the record as it came, with any fields that this version does not know. */
function forgeryIn(link: Link, content: unknown): string | undefined {
  if (link.kind !== 'board' && link.kind !== 'report') return undefined;
  const { kind, key, signature = '' } = link;
  const isSigned = !key || isSignedBy((content as Record<string, unknown>)[kind], signature, key);
  const isOwners = kind === 'report' || link.board.id === (key ? idOfKey(key) : link.board.fightId);
  return isSigned && isOwners ? undefined : 'It has been altered since it was signed.';
}

/** The command for a board or a report from a key that this phone knows. It needs no preview. */
export function takenAtOnce(snapshot: Snapshot, link: Link): Intent | undefined {
  if (link.kind === 'board') {
    const { board, key, signature } = link;
    const joined = snapshot.boards.get(board.id);
    const isKnown = key && joined?.referee === key && !joined.hasLeft;
    const isNews = board.rev >= (joined?.board?.rev ?? 0);
    return isKnown && isNews ? { type: 'takeBoard', board, signature, isOpened: true } : undefined;
  }
  if (link.kind !== 'report') return undefined;
  const { report, key } = link;
  const preview = orRefusal(() => previewReport(snapshot, { report, key }));
  const isKnown = !(preview instanceof Refusal) && preview.isKnown && !preview.doubt;
  return isKnown ? { type: 'takeReport', report, key } : undefined;
}
