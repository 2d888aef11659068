// From stored records to a link.
import * as v from 'valibot';
import type { Board } from '../../encounter/board';
import { nameOf } from '../../encounter/character';
import { seatOf } from '../../encounter/encounter';
import { publicBoard, stageWords } from '../../encounter/public-board';
import { combatNumbers, type Report, ReportSchema } from '../../encounter/report';
import { attackOf } from '../../exchange/links/attack';
import { type Link, payloadOf } from '../../exchange/links/link';
import { revisionToSend, versionOf } from '../../exchange/links/merge';
import { DAMAGE_RULES } from '../../rules/catalogue';
import { FRESH } from '../../rules/condition';
import { nextRevision } from '../../rules/core/schema';
import { boardOf } from '../boards';
import { writeOnce } from '../commit';
import { log } from '../database';
import { newId } from '../random';
import { Reader } from '../reader';
import { Refusal } from '../refusal';
import { readRefereed, readSituation } from '../scenes';
import { tableFor } from '../tables';
import { attacksOn } from './attacks';
import { refereesBoard } from './join';
import { readTally } from './tally';
import { noteSent } from './versions';

export interface Outgoing {
  /** What goes before the link in a chat, for those who only read. */
  words: string;
  payload: string;
}

type Writer = (reader: Reader, id: string) => Promise<{ words: string; link: Link }>;

const WRITERS: Record<Link['kind'], Writer> = { board, report, attack, character, table };

/** More than one fight's worth, so that none wounds again on the character's next phone. */
const ATTACKS_SENT = 20;
const TOO_LARGE = 'This is more than a link can hold. Shorten it, or send a backup file instead.';

/** `id` is an encounter's or a joined board's, a log entry's, a character's or a table's. */
export function send(kind: Link['kind'], id: string): Promise<Outgoing | undefined> {
  return writeOnce(newId(), async () => {
    const { words, link } = await WRITERS[kind](new Reader(), id);
    const payload = payloadOf(link);
    if (!payload) throw new Refusal(TOO_LARGE);
    return { words, payload };
  });
}

/** A player passes on the referee's board just as it came. */
async function board(reader: Reader, id: string): ReturnType<Writer> {
  const isReferee = await reader.get('encounters', id);
  const board = isReferee
    ? await publish(reader, id)
    : refereesBoard(await reader.require('boards', id));
  return { words: `${board.name}: ${stageWords(board)}`, link: { kind: 'board', board } };
}

async function publish(reader: Reader, id: string): Promise<Board> {
  const { encounter, fight } = await readRefereed(reader, id);
  const seated = encounter.seats.map((seat) => seat.id);
  const reports = (await reader.getMany('taken', seated)).filter((taken) => taken !== undefined);
  const content = publicBoard(encounter, fight, new Map(reports.map(({ id, rev }) => [id, rev])));
  const board = { ...content, rev: revisionToSend(content, await reader.get('sent', id)) };
  await noteSent(versionOf(board));
  return board;
}

/** Every report is news, since the referee's tally may have strayed while the sheet stood still. */
async function report(reader: Reader, boardId: string): ReturnType<Writer> {
  const joined = await reader.require('boards', boardId);
  const tally = await readTally(reader, joined);
  if (!tally) throw new Refusal('Choose a character to play before sending a report.');
  if (tally.isContested && !joined.own.left) {
    throw new Refusal('The referee has a newer report than this phone sent. Settle that on Fight.');
  }
  const { actor, damage, table } = tally.scene;
  const report: Report = v.parse(ReportSchema, {
    id: actor.id,
    rev: nextRevision(tally.sent, tally.heard),
    name: actor.name,
    board: { ...versionOf(refereesBoard(joined)), turn: joined.turn },
    left: joined.own.left,
    token: joined.own.token,
    condition: actor.condition,
    sheet: combatNumbers(actor.sheet),
  });
  await noteSent(versionOf(report));
  const news = report.left
    ? `has left ${joined.name}`
    : `reports: ${damage.status(actor, table).label}`;
  return { words: `${actor.name} ${news}`, link: { kind: 'report', report } };
}

/** The attack has its gesture's id, so that sending it again is the same attack. */
async function attack(reader: Reader, seq: string): ReturnType<Writer> {
  const entry = /^\d+$/.test(seq) ? await log.get(Number(seq)) : undefined;
  const { shot, fighterId } = entry ?? {};
  if (!entry || !shot || !fighterId) throw new Refusal('There is no such attack on this phone.');
  if (entry.undone) throw new Refusal('That attack was undone, so there is nothing to send.');
  const situation = await readSituation(reader, fighterId);
  if (!situation) throw new Refusal('The attacker is no longer on this phone.');

  const encounter = entry.encounterId
    ? await reader.get('encounters', entry.encounterId)
    : undefined;
  const board = encounter
    ? await reader.get('sent', encounter.id)
    : await boardOf(reader, fighterId);
  const isHidden = (id: string): boolean => Boolean(encounter && seatOf(encounter, id)?.hidden);
  const about = {
    id: entry.gesture,
    rules: situation.scene.table.damage,
    seen: board?.rev,
    by: isHidden(fighterId) ? undefined : entry.who,
  };
  const words = `Shot${shot.target ? ` at ${shot.target.name}` : ''}: ${shot.words}`;
  return { words, link: { kind: 'attack', attack: attackOf(about, shot) } };
}

/** An NPC travels as a template, and unhurt. */
async function character(reader: Reader, id: string): ReturnType<Writer> {
  const stored = await reader.require('characters', id);
  const { rev, name, sheet } = stored;
  const isPlayer = stored.kind === 'player' || stored.kind === 'guest';
  const condition = isPlayer ? await reader.get('conditions', id) : undefined;
  const table = await tableFor(reader, stored.tableId, sheet.family);
  return {
    words: `${nameOf(stored)}, a character for ${DAMAGE_RULES[table.damage].name}`,
    link: {
      kind: 'character',
      character: {
        id,
        rev,
        name,
        sheet,
        table,
        kind: isPlayer ? 'player' : 'template',
        condition: condition ?? { rev: 0, state: FRESH },
        attacks: (await attacksOn(reader, id)).slice(-ATTACKS_SENT),
      },
    },
  };
}

async function table(reader: Reader, id: string): ReturnType<Writer> {
  const table = await reader.require('tables', id);
  const words = `${nameOf(table)}: rules for ${DAMAGE_RULES[table.damage].name}`;
  return { words, link: { kind: 'table', table } };
}
