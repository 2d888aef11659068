// The allow-list: the one way from a referee's encounter to what players see.

import * as v from 'valibot';
import { shownEffects } from '../../rules/common/effects';
import { type Fighter, withCondition } from '../../rules/contracts/fighter';
import type { Fight, Queue, Scene } from '../../rules/contracts/scene';
import { harmOn } from '../../rules/core/shapes';
import { MAX_NAME, MAX_ROWS } from '../../rules/core/stored';
import { keepTokens } from '../../rules/map/placing';
import { nameOf } from '../character';
import { seatOf, turnIdOf } from '../encounter';
import type { Refereed } from '../scenes';
import { revisionOf, type Snapshot } from '../snapshot';
import { owesUpkeep } from '../turns';
import { newAnswers } from './answers';
import { type Board, type NpcSeat, type PlayerSeat, REFEREE } from './board';
import { tagOf, writerOf } from './editions';
import { whoseGo } from './go';
import { type Host, hostedFight } from './hosting';
import { openIncoming } from './incoming';
import { asKnown } from './names';
import { BoardSchema } from './schemas';

/** For each player. The rest follow as these are taken. */
const INCOMING_SHOWN = 20;

export function publicBoard(
  snapshot: Snapshot,
  host: Pick<Host, 'id' | 'fightId' | 'tableId'>,
): Board {
  const refereed = hostedFight(snapshot, host);
  const { encounter, fight } = refereed;
  const shown = inSight(refereed);
  const shownIds = shown.map(({ id }) => id);
  const ifShown = (id: string | undefined): string | undefined =>
    id && shownIds.includes(id) ? id : undefined;
  const players = shown.filter(({ kind }) => kind !== 'npc');

  const queue = fight.order.queue(fight);
  const { now, ready, heading } = whoseGo(snapshot, refereed, queue);
  const coming = playersQueue(refereed, players, now);
  const { clock } = encounter;
  const map = fight.order.usesMap ? encounter.map : undefined;
  // The NPCs go at the end, and their deeds would all be Someone's.
  const news = encounter.stage === 'ended' ? [] : (encounter.news ?? []);
  const incoming = players
    .filter(({ kind }) => kind === 'guest')
    .flatMap(({ id }) => openIncoming(snapshot, id).slice(0, INCOMING_SHOWN));
  const removed = [...snapshot.guests.values()].filter(({ isRemoved }) => isRemoved);

  // Parsing drops every key that the schema does not name, and puts the rest in order.
  return v.parse(BoardSchema, {
    id: host.id,
    rev: revisionOf(snapshot),
    writer: writerOf(snapshot, host.id),
    fightId: encounter.id,
    name: nameOf(encounter),
    stage: encounter.stage,
    turnId: turnIdOf(encounter),
    clock: {
      ...clock,
      lastActor: ifShown(clock.lastActor),
      lastDefender: ifShown(clock.lastDefender),
    },
    moment: now.length > 0 ? queue.moment : undefined,
    heading,
    now: [...new Set(now.map((id) => ifShown(id) ?? REFEREE))],
    next: now.length > 0 ? coming.now : [],
    table: fight.table,
    players: playersQueue(refereed, players, []).rows.flatMap((row) =>
      players
        .filter(({ id }) => id === row.id)
        .map((player) => ({
          ...playerSeat(snapshot, refereed, player, queue),
          rank: row.place,
          note: row.note?.slice(0, MAX_NAME),
          isReady: ready.includes(player.id) || undefined,
        })),
    ),
    npcs: shown.filter(({ kind }) => kind === 'npc').map((npc) => onSight(fight, npc)),
    map: map && keepTokens(map, shownIds),
    news: news
      .filter(({ targetId }) => ifShown(targetId))
      .map((item) => ({ ...item, byId: ifShown(item.byId) })),
    incoming: incoming.slice(0, MAX_ROWS),
    answers: newAnswers(snapshot).slice(0, MAX_ROWS),
    removed: removed.flatMap(({ key }) => (key ? tagOf(key) : [])).slice(-MAX_ROWS),
  } satisfies Board);
}

/** One who is in a hidden NPC's grip shows it, but not whose it is. */
function inSight({ encounter, fight }: Refereed): Fighter[] {
  const isHidden = (id = ''): boolean => seatOf(encounter, id)?.hidden ?? false;
  return asKnown(encounter, fight.fighters)
    .filter(({ id }) => !isHidden(id))
    .map((fighter) => {
      const effects = fighter.condition.effects?.map((effect) =>
        isHidden(effect.by) ? { ...effect, by: REFEREE } : effect,
      );
      return effects ? withCondition(fighter, { effects }) : fighter;
    });
}

function playerSeat(
  snapshot: Snapshot,
  { encounter, fight }: Refereed,
  player: Fighter,
  { unrolled }: Queue,
): Omit<PlayerSeat, 'rank'> {
  const { table } = fight;
  const scene = { ...fight, actor: player };
  const wounds = player.condition.wounds[table.damage];
  const hasToRoll = unrolled.includes(player.id) ? 'initiative' : undefined;
  const owes = owesUpkeep(encounter, scene) ? 'upkeep' : hasToRoll;
  return {
    ...onSight(fight, player),
    wounds: wounds ? { [table.damage]: wounds } : {},
    ...healthOf(scene),
    place: player.place,
    stood: player.stood,
    owes: encounter.stage === 'fighting' ? owes : undefined,
    heard: player.kind === 'guest' ? (snapshot.guests.get(player.id) ?? { rev: 0 }) : undefined,
  };
}

/** The order of play as if no NPC were there: the true one would give away their initiative. */
function playersQueue(
  { encounter, fight }: Refereed,
  players: Fighter[],
  leftOut: string[],
): Pick<Queue, 'rows' | 'now'> {
  const fighters = players.filter(({ id }) => !leftOut.includes(id));
  if (encounter.stage === 'fighting') return fight.order.queue({ ...fight, fighters });
  return { rows: fighters.map(({ id }) => ({ id, place: '' })), now: [] };
}

/** What anyone in the room can see: who is up, how they stand, and what ails them. */
export function onSight(fight: Fight, fighter: Fighter): NpcSeat {
  const { state } = fight.damage.status(fighter, fight.table);
  const posture = fighter.place.hex?.posture;
  const effects = shownEffects(fighter);
  return {
    id: fighter.id,
    name: fighter.name,
    down: state === 'out' || state === 'dead' ? state : undefined,
    posture: posture === 'standing' ? undefined : posture,
    effects: effects.length > 0 ? effects : undefined,
  };
}

export function healthOf(scene: Scene): Pick<PlayerSeat, 'status' | 'harm'> {
  const { actor, damage, table } = scene;
  const [first] = damage.tracks(scene);
  const status = damage.status(actor, table).label.slice(0, MAX_NAME);
  return { status, harm: first && harmOn(first.track) };
}
