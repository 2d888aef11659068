// The allow-list: the one way from a referee's encounter to what players see.

import * as v from 'valibot';
import type { Fighter } from '../../rules/contracts/fighter';
import type { Fight, Queue } from '../../rules/contracts/scene';
import type { Wounds } from '../../rules/contracts/state';
import type { DamageRulesId } from '../../rules/contracts/table';
import { MAX_NAME } from '../../rules/core/stored';
import { keepTokens } from '../../rules/map/placing';
import { nameOf } from '../character';
import { type Encounter, seatOf } from '../encounter';
import { BoardSchema } from '../schemas';
import type { Board, NpcSeat, PlayerSeat } from './board';

/** `heard` has the revision of each player's last report. The board's own is left at 0. */
export function publicBoard(encounter: Encounter, fight: Fight, heard: Map<string, number>): Board {
  const shown = fight.fighters.filter(({ id }) => !seatOf(encounter, id)?.hidden);
  const players = shown.filter(({ kind }) => kind !== 'npc');
  const queue = playersQueue(encounter, fight, players);
  const playerSeat = ({ id, place, note }: Queue['rows'][number]): PlayerSeat[] =>
    players
      .filter((player) => player.id === id)
      .map((player) => ({
        ...onSight(fight, player),
        wounds: woundsUnder(fight.table.damage, player.condition.wounds),
        status: fight.damage.status(player, fight.table).label.slice(0, MAX_NAME),
        place,
        note: note?.slice(0, MAX_NAME),
        heard: heard.get(id),
      }));
  const map = fight.order.usesMap ? encounter.map : undefined;
  const shownIds = shown.map(({ id }) => id);

  // Parsing drops every key that the schema does not name, and puts the rest in order.
  return v.parse(BoardSchema, {
    id: encounter.id,
    rev: 0,
    name: nameOf(encounter),
    stage: encounter.stage,
    turn: encounter.clock.turn,
    heading: queue.heading,
    next: queue.now,
    table: fight.table,
    players: queue.rows.flatMap(playerSeat),
    npcs: shown.filter(({ kind }) => kind === 'npc').map((npc) => onSight(fight, npc)),
    map: map && keepTokens(map, shownIds),
  } satisfies Board);
}

function woundsUnder(rules: DamageRulesId, wounds: Wounds): Wounds {
  return wounds[rules] ? { [rules]: wounds[rules] } : {};
}

/** The order of play as if no NPC were there: the true one would give away their initiative. */
function playersQueue(encounter: Encounter, fight: Fight, players: Fighter[]): Queue {
  if (encounter.stage !== 'fighting') {
    return {
      heading: '',
      moment: undefined,
      rows: players.map(({ id }) => ({ id, place: '' })),
      now: [],
      unrolled: [],
    };
  }
  return fight.order.queue({ ...fight, fighters: players, clock: { turn: encounter.clock.turn } });
}

/** What anyone in the room can see: who is up, and how they stand. */
function onSight(fight: Fight, fighter: Fighter): NpcSeat {
  const { state } = fight.damage.status(fighter, fight.table);
  const posture = fighter.place.hex?.posture;
  return {
    id: fighter.id,
    name: fighter.name,
    down: state === 'out' || state === 'dead' ? state : undefined,
    posture: posture === 'standing' ? undefined : posture,
  };
}

export function stageWords({ stage, turn }: Board): string {
  return { preparing: 'About to start', fighting: `Turn ${turn}`, ended: 'Over' }[stage];
}
