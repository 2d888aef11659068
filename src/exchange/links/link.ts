// The five kinds of link, and the one way to write and to read them.

import * as v from 'valibot';
import { check } from '../../game/check';
import { AttackSchema } from '../../game/links/attacks';
import { SharedCharacterSchema } from '../../game/links/characters';
import { ReportSchema } from '../../game/links/report';
import { rulesToCheck } from '../../game/links/tables';
import { BoardSchema, StoredTableSchema } from '../../game/schemas';
import { familyOf, type Pairing } from '../../rules/registry';
import { seal, unseal } from './envelope';
import { LINK_ROUTE, linkTails, payloadIn, unwrapped } from './find';
import { readFrame } from './frames';
import { type BadLink, failure } from './problems';

/** Room for the longest link twice over, as markdown writes it, and a message around it. */
const MAX_MESSAGE = 50_000;

const LinkSchema = v.variant('kind', [
  v.object({ kind: v.literal('board'), board: BoardSchema }),
  v.object({ kind: v.literal('report'), report: ReportSchema }),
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
  const conflict = conflictIn(checked.value);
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
