import * as v from 'valibot';
import { ConditionSchema, FRESH } from '../rules/condition';
import { Count, Id, Name } from '../rules/core/schema';
import { keepTokens, TokenSchema, withToken } from '../rules/cyberpunk/hex/battlefield';
import { type Fighter, type Sheet, SheetSchema, withCondition } from '../rules/fighter';
import type { Fight } from '../rules/scene';
import { type Encounter, seatOf } from './encounter';
import { withoutSeats, withSeats } from './roster';
import { atRest } from './turns';

/** What a player tells the referee. It has the character's id, and a revision of its own. */
export const ReportSchema = v.object({
  id: Id,
  rev: Count,
  name: Name,
  /** The latest board that the player has. */
  board: v.object({ id: Id, rev: Count, stamp: Count, turn: Count }),
  left: v.boolean(),
  token: v.optional(TokenSchema),
  condition: ConditionSchema,
  sheet: SheetSchema,
});

export type Report = v.InferOutput<typeof ReportSchema>;

/** The sheet without what is the player's own business. */
export function combatNumbers(sheet: Sheet): Sheet {
  if (sheet.family === 'cyberpunk') return { ...sheet, gear: '', notes: '', money: 0 };
  const skills = sheet.skills.map((skill) => ({ ...skill, repertoire: skill.repertoire && '' }));
  return { ...sheet, skills, gear: '', notes: '' };
}

/** What the referee decides in the preview. */
export interface ReportChoices {
  /** The seated player who stood in for this one until now. */
  standInId: string | undefined;
  /** Whether initiative and the move are taken, as well as the wounds. */
  takesPlace: boolean;
  /** Whether one of this phone's own characters becomes a guest. */
  handsOver: boolean;
}

/** A player who only calls out initiative reports none, and that must not wipe the referee's. */
export function suggestsPlace(encounter: Encounter, fight: Fight, report: Report): boolean {
  if (encounter.stage !== 'fighting' || report.board.turn !== encounter.clock.turn) return false;
  if (report.token) return true;
  const { unrolled } = fight.order.queue({ ...fight, fighters: [{ ...report, kind: 'guest' }] });
  return Object.keys(report.condition.turn).length > 0 && unrolled.length === 0;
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
  const { id, token } = report;
  const fighter = { ...identityAfter(held, report, choices), condition: report.condition };
  if (report.left) return { encounter: withoutSeats(encounter, [id]), fighter: atRest(fighter) };

  const seated = standIn ? handOverSeat(encounter, standIn.id, id) : withSeats(encounter, [id]);
  if (choices.takesPlace) {
    const map = seated.map && token ? withToken(seated.map, id, token) : seated.map;
    return { encounter: { ...seated, map }, fighter };
  }
  const inTurn = standIn ?? (seatOf(encounter, id) && held);
  const { turn, defending } = inTurn?.condition ?? FRESH;
  return { encounter: seated, fighter: withCondition(fighter, { turn, defending }) };
}

/** This phone's own character keeps its sheet. Handed over, it still keeps its notes. */
function identityAfter(
  held: Fighter | undefined,
  { id, name, sheet }: Report,
  { handsOver }: ReportChoices,
): Omit<Fighter, 'condition'> {
  if (held?.kind === 'player' && !handsOver) return held;
  const kept = held && { gear: held.sheet.gear, notes: held.sheet.notes };
  return { id, name, kind: 'guest', sheet: { ...sheet, ...kept } };
}

/** Gives a stand-in's seat, and its place on the map, to the player whom it stood for. */
function handOverSeat(encounter: Encounter, standInId: string, id: string): Encounter {
  const seats = encounter.seats.map((seat) => (seat.id === standInId ? { ...seat, id } : seat));
  const token = encounter.map?.tokens[standInId];
  if (!encounter.map || !token) return { ...encounter, seats };
  const seated = seats.map((seat) => seat.id);
  return { ...encounter, seats, map: keepTokens(withToken(encounter.map, id, token), seated) };
}
