// From a snapshot to a link.

import * as v from 'valibot';
import { nameOf } from '../../game/character';
import type { Intent } from '../../game/commands';
import { seatOf } from '../../game/encounter';
import { attacksOn } from '../../game/links/attacks';
import { type Board, refereesBoard } from '../../game/links/board';
import { publicBoard, stageWords } from '../../game/links/public-board';
import { ReportSchema } from '../../game/links/report';
import { tallyOf } from '../../game/links/tally';
import { revisionToSend, versionOf } from '../../game/links/versions';
import type { LogEntry } from '../../game/log';
import { Refusal, required } from '../../game/refusal';
import { boardOf, refereed, situationOf } from '../../game/scenes';
import { conditionOf, type Snapshot, tableOf } from '../../game/snapshot';
import { FRESH } from '../../rules/contracts/state';
import { nextRevision } from '../../rules/core/schema';
import { DAMAGE_RULES } from '../../rules/registry';
import { attackOf } from './attack';
import { type Link, payloadOf } from './link';

export interface Outgoing {
  /** What goes before the link in a chat, for those who only read. */
  words: string;
  payload: string;
  /** To be stored before a numbered link is shown. */
  sending?: Intent;
}

/** More than one fight's worth, so that none wounds again on the character's next phone. */
const ATTACKS_SENT = 20;
const TOO_LARGE = 'This is more than a link can hold. Shorten it, or send a backup file instead.';

/** `id` is an encounter's. A player passes on a joined board just as it came. */
export function boardLink(snapshot: Snapshot, id: string): Outgoing {
  const linkTo = (board: Board): Outgoing =>
    outgoing(`${board.name}: ${stageWords(board)}`, { kind: 'board', board });
  if (!snapshot.encounters.has(id)) return linkTo(refereesBoard(required(snapshot.boards.get(id))));

  const { encounter, fight } = refereed(snapshot, id);
  const heard = new Map([...snapshot.taken.values()].map((report) => [report.id, report.rev]));
  const content = publicBoard(encounter, fight, heard);
  const board = { ...content, rev: revisionToSend(content, snapshot.sent.get(id)) };
  return { ...linkTo(board), sending: sendingOf(snapshot, board) };
}

/** Every report is news, since the referee's tally may have strayed while the sheet stood still. */
export function reportLink(snapshot: Snapshot, boardId: string): Outgoing {
  const joined = required(snapshot.boards.get(boardId));
  const tally = tallyOf(snapshot, joined);
  if (!tally) throw new Refusal('Choose a character to play before sending a report.');
  if (tally.isContested && !joined.own.left) {
    throw new Refusal('The referee has a newer report than this phone sent. Settle that on Fight.');
  }
  const { actor, damage, table } = tally.scene;
  const report = v.parse(ReportSchema, {
    ...actor,
    rev: nextRevision(tally.sent, tally.heard),
    board: { ...versionOf(refereesBoard(joined)), turn: joined.turn },
    left: joined.own.left,
    token: joined.own.token,
  });
  const news = report.left
    ? `has left ${joined.name}`
    : `reports: ${damage.status(actor, table).label}`;
  const link = outgoing(`${actor.name} ${news}`, { kind: 'report', report });
  return { ...link, sending: sendingOf(snapshot, report) };
}

/** The attack has its gesture's id, so that sending it again is the same attack. */
export function attackLink(snapshot: Snapshot, entry: LogEntry | undefined): Outgoing {
  const { shot, fighterId } = entry ?? {};
  if (!entry || !shot || !fighterId) throw new Refusal('There is no such attack on this phone.');
  if (entry.undone) throw new Refusal('That attack was undone, so there is nothing to send.');
  const situation = situationOf(snapshot, fighterId);
  if (!situation) throw new Refusal('The attacker is no longer on this phone.');

  const encounter = snapshot.encounters.get(entry.encounterId ?? '');
  const board = encounter ? snapshot.sent.get(encounter.id) : boardOf(snapshot, fighterId);
  const isHidden = encounter && seatOf(encounter, fighterId)?.hidden;
  const about = {
    id: entry.gesture,
    rules: situation.scene.table.damage,
    seen: board?.rev,
    by: isHidden ? undefined : entry.who,
  };
  const words = `Shot${shot.target ? ` at ${shot.target.name}` : ''}: ${shot.words}`;
  return outgoing(words, { kind: 'attack', attack: attackOf(about, shot) });
}

/** An NPC travels as a template, and unhurt. */
export function characterLink(snapshot: Snapshot, id: string): Outgoing {
  const stored = required(snapshot.characters.get(id));
  const isPlayer = stored.kind === 'player' || stored.kind === 'guest';
  const table = tableOf(snapshot, stored);
  return outgoing(`${nameOf(stored)}, a character for ${DAMAGE_RULES[table.damage].name}`, {
    kind: 'character',
    character: {
      ...stored,
      table,
      kind: isPlayer ? 'player' : 'template',
      condition: isPlayer ? conditionOf(snapshot, id) : { state: FRESH },
      attacks: attacksOn(snapshot, id).slice(-ATTACKS_SENT),
    },
  });
}

export function tableLink(snapshot: Snapshot, id: string): Outgoing {
  const table = required(snapshot.tables.get(id));
  const words = `${nameOf(table)}: rules for ${DAMAGE_RULES[table.damage].name}`;
  return outgoing(words, { kind: 'table', table });
}

function outgoing(words: string, link: Link): Outgoing {
  const payload = payloadOf(link);
  if (!payload) throw new Refusal(TOO_LARGE);
  return { words, payload };
}

function sendingOf({ sent }: Snapshot, numbered: { id: string; rev: number }): Intent {
  return { type: 'noteSent', version: versionOf(numbered), expects: sent.get(numbered.id) };
}
