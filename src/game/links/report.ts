// What a player tells the referee, and what it does to the referee's fight.

import * as v from 'valibot';
import type { Fighter } from '../../rules/contracts/fighter';
import type { Fight } from '../../rules/contracts/scene';
import { Count, Id, Name } from '../../rules/core/schema';
import { TokenSchema } from '../../rules/map/battlefield';
import { keepTokens, withToken } from '../../rules/map/placing';
import { afterFight } from '../../rules/registry';
import { ConditionSchema, PlaceSchema } from '../../rules/schemas';
import { type Encounter, seatOf, withPlaces } from '../encounter';
import { withoutSeats, withSeats } from '../roster';
import { CombatNumbersSchema, wholeSheet } from './combat-numbers';

/** It has the character's id, and a revision of its own. */
export const ReportSchema = v.object({
  id: Id,
  rev: Count,
  name: Name,
  /** The latest board that the player has. */
  board: v.object({ id: Id, rev: Count, stamp: v.optional(Count), turn: Count }),
  left: v.boolean(),
  token: v.optional(TokenSchema),
  /** In that board's turn. */
  place: PlaceSchema,
  condition: ConditionSchema,
  sheet: CombatNumbersSchema,
});

export type Report = v.InferOutput<typeof ReportSchema>;

/** What the referee decides in the preview. */
export interface ReportChoices {
  /** The seated player who stood in for this one until now. */
  standInId: string | undefined;
  /** Whether their place in the turn, and their move on the map, are taken as well. */
  takesPlace: boolean;
  takesMove: boolean;
  /** Whether one of this phone's own characters becomes a guest. */
  handsOver: boolean;
}

/** A player who only calls out initiative reports none, and that must not wipe the referee's. */
export function stillCurrent(
  encounter: Encounter,
  fight: Fight,
  report: Report,
): Pick<ReportChoices, 'takesPlace' | 'takesMove'> {
  const isThisTurn = report.board.turn === encounter.clock.turn;
  const guest: Fighter = { ...report, kind: 'guest', sheet: wholeSheet(report.sheet) };
  const { unrolled } = fight.order.queue({ ...fight, fighters: [guest] });
  const hasRolled = fight.table.order in report.place && unrolled.length === 0;
  return {
    takesPlace: isThisTurn && hasRolled && encounter.stage === 'fighting',
    takesMove: isThisTurn,
  };
}

export interface Reported {
  /** The character as this phone has it, seated or not. */
  held: Fighter | undefined;
  standIn: Fighter | undefined;
}

export function afterReport(
  encounter: Encounter,
  { held, standIn }: Reported,
  report: Report,
  choices: ReportChoices,
): { encounter: Encounter; fighter: Fighter } {
  const { id, token, condition } = report;
  const place = choices.takesPlace ? report.place : seatOf(encounter, standIn?.id ?? id)?.place;
  const fighter = { ...identityAfter(held, report, choices), condition, place: place ?? {} };
  if (report.left) {
    return { encounter: withoutSeats(encounter, [id]), fighter: afterFight(fighter) };
  }

  const seated = standIn ? handOverSeat(encounter, standIn.id, id) : withSeats(encounter, [id]);
  const move = choices.takesMove ? token : undefined;
  const map = seated.map && move ? withToken(seated.map, id, move) : seated.map;
  return { encounter: withPlaces({ ...seated, map }, [fighter]), fighter };
}

/** This phone's own character keeps its sheet. Handed over, it keeps what no report holds. */
function identityAfter(
  held: Fighter | undefined,
  { id, name, sheet }: Report,
  { handsOver }: ReportChoices,
): Omit<Fighter, 'condition' | 'place'> {
  if (held?.kind === 'player' && !handsOver) return held;
  return { id, name, kind: 'guest', sheet: wholeSheet(sheet, held?.sheet) };
}

/** Gives a stand-in's seat, and its place on the map, to the player whom it stood for. */
function handOverSeat(encounter: Encounter, standInId: string, id: string): Encounter {
  const seats = encounter.seats.map((seat) => (seat.id === standInId ? { ...seat, id } : seat));
  const token = encounter.map?.tokens[standInId];
  if (!encounter.map || !token) return { ...encounter, seats };
  const seated = seats.map((seat) => seat.id);
  return { ...encounter, seats, map: keepTokens(withToken(encounter.map, id, token), seated) };
}
