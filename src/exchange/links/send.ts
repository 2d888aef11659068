// From a snapshot to a link.

import { nameOf } from '../../game/character';
import { attacksOn } from '../../game/links/attacks';
import type { LogEntry } from '../../game/log';
import { Refusal, required } from '../../game/refusal';
import { fighterWith, situationOf } from '../../game/scenes';
import type { Board, Joined } from '../../game/sharing/board';
import { type Host, hostOf } from '../../game/sharing/hosting';
import { publicBoard } from '../../game/sharing/public-board';
import { reportOf } from '../../game/sharing/report';
import { stageWords } from '../../game/sharing/words';
import { conditionOf, type Snapshot, tableOf } from '../../game/snapshot';
import { FRESH } from '../../rules/contracts/state';
import { MAX_NAME } from '../../rules/core/stored';
import { DAMAGE_RULES } from '../../rules/registry';
import { sign } from '../keys';
import { invitationTo } from '../posts';
import { shortened } from './attack';
import { type Link, payloadOf } from './link';

export interface Outgoing {
  /** What goes before the link in a chat, for those who only read. */
  words: string;
  payload: string;
}

/** More than one fight's worth, so that none wounds again on the character's next phone. */
const ATTACKS_SENT = 20;
const SETTLE_FIRST = 'Another phone has spoken for this one since. Settle that on Fight.';
const TOO_LARGE = 'This is more than a link can hold. Shorten it, or send a backup file instead.';

export function invitationLink(snapshot: Snapshot, table: Host | Joined): Outgoing {
  const invitation = required(invitationTo(snapshot, table));
  return outgoing('Join our table in Firefight', { kind: 'invitation', invitation });
}

/** `id` is a joined board's, which is passed on as it came, or else that of the shared encounter. */
export function boardLink(snapshot: Snapshot, id: string): Outgoing {
  const linkTo = (board: Board, key?: string, signature?: string): Outgoing =>
    outgoing(`${board.name}: ${stageWords(board)}`, { kind: 'board', board, key, signature });
  const joined = snapshot.boards.get(id);
  if (joined?.referee && !joined.signature) throw new Refusal('Ask the referee for their link.');
  if (joined) return linkTo(required(joined.board), joined.referee, joined.signature);

  const host = required(hostOf(snapshot)?.fightId === id ? hostOf(snapshot) : undefined);
  if (host.rival) throw new Refusal(SETTLE_FIRST);
  const keys = required(snapshot.keys.get(host.id));
  const board = forOneCode(publicBoard(snapshot, host));
  return linkTo(board, keys.public, sign(board, keys));
}

/** Without the charts, or what only the big screen draws: bars of harm, and the earlier results. */
function forOneCode(board: Board): Board {
  const { table, players, news } = board;
  const latest = news.findLastIndex(({ byId }) => byId !== news.at(-1)?.byId) + 1;
  return {
    ...board,
    table: { ...table, charts: undefined },
    players: players.map((seat) => ({ ...seat, harm: undefined })),
    news: news.slice(latest),
  };
}

export function reportLink(snapshot: Snapshot, boardId: string): Outgoing {
  const joined = required(snapshot.boards.get(boardId));
  const report = reportOf(snapshot, joined);
  if (!report) throw new Refusal('Choose a character to play before sending a report.');
  if (joined.rival) throw new Refusal(SETTLE_FIRST);
  const keys = required(snapshot.keys.get(joined.keysId ?? ''));
  const { actor, damage, table } = required(situationOf(snapshot, report.id)).scene;
  const latest = report.deeds.findLast(({ doing }) => doing)?.doing?.said;
  const news = report.hasLeft
    ? `has left ${joined.board?.name}`
    : `reports: ${latest ?? damage.status(actor, table).label}`;
  const signed = { report, key: keys.public, signature: sign(report, keys) };
  return outgoing(`${actor.name} ${news}`, { kind: 'report', ...signed });
}

/**
 * Between phones that have joined, an attack is in the report or on the board. Otherwise it is a
 * link of its own, with its gesture's id, so that sending it again is the same attack.
 */
export function attackLink(snapshot: Snapshot, entry: LogEntry | undefined): Outgoing {
  const { shot, fighterId } = entry ?? {};
  if (!entry || !shot || !fighterId) throw new Refusal('There is no such attack on this phone.');
  if (entry.undone) throw new Refusal('That attack was undone, so there is nothing to send.');
  const situation = situationOf(snapshot, fighterId);
  if (!situation) throw new Refusal('The attacker is no longer on this phone.');
  const { scene, encounter, joined } = situation;

  const words = `Shot${shot.target ? ` at ${shot.target.name}` : ''}: ${shot.words}`;
  if (shot.target) {
    const isOver = !scene.id || (encounter && encounter.id !== entry.encounterId);
    if (isOver) throw new Refusal('That fight is over, so there is nothing to send.');
    const link = joined ? reportLink(snapshot, joined.id) : boardLink(snapshot, scene.id ?? '');
    return { ...link, words };
  }
  const isHidden = encounter?.seats.some(({ id, hidden }) => id === fighterId && hidden);
  const attack = {
    id: entry.gesture,
    rules: scene.table.damage,
    by: isHidden ? undefined : entry.who,
    words: shot.words.slice(0, MAX_NAME),
    values: shot.values,
  };
  return outgoing(words, { kind: 'attack', attack: shortened(attack) });
}

/** An NPC travels as a template, and unhurt. */
export function characterLink(snapshot: Snapshot, id: string): Outgoing {
  const stored = required(snapshot.characters.get(id));
  const isPlayer = stored.kind === 'player' || stored.kind === 'guest';
  const table = tableOf(snapshot, stored);
  const state = required(fighterWith(snapshot, id)).condition;
  return outgoing(`${nameOf(stored)}, a character for ${DAMAGE_RULES[table.damage].name}`, {
    kind: 'character',
    character: {
      ...stored,
      table,
      kind: isPlayer ? 'player' : 'template',
      condition: isPlayer ? { ...conditionOf(snapshot, id), state } : { state: FRESH },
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
