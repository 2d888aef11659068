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
  return withSecretsOf(undefined, sheet);
}

/** Notes, gear, money, spells and traits come from `own`, or are left blank. */
function withSecretsOf(own: Sheet | undefined, sheet: Sheet): Sheet {
  const words = { gear: own?.gear ?? '', notes: own?.notes ?? '' };
  if (sheet.family === 'cyberpunk') {
    return { ...sheet, ...words, money: own?.family === 'cyberpunk' ? own.money : 0 };
  }
  const kept = own?.family === 'fuzion' ? own : undefined;
  const skills = sheet.skills.map((skill) => {
    const known = kept?.skills.find(({ id }) => id === skill.id)?.repertoire;
    return { ...skill, repertoire: skill.repertoire === null ? null : (known ?? '') };
  });
  const channelling = { ...sheet.channelling, traits: kept?.channelling.traits ?? {} };
  return { ...sheet, ...words, skills, channelling };
}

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
  const { unrolled } = fight.order.queue({ ...fight, fighters: [{ ...report, kind: 'guest' }] });
  const hasRolled = Object.keys(report.condition.turn).length > 0 && unrolled.length === 0;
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
  const { id, token } = report;
  const fighter = { ...identityAfter(held, report, choices), condition: report.condition };
  if (report.left) return { encounter: withoutSeats(encounter, [id]), fighter: atRest(fighter) };

  const seated = standIn ? handOverSeat(encounter, standIn.id, id) : withSeats(encounter, [id]);
  const move = choices.takesMove ? token : undefined;
  const map = seated.map && move ? withToken(seated.map, id, move) : seated.map;
  if (choices.takesPlace) return { encounter: { ...seated, map }, fighter };

  const inTurn = standIn ?? (seatOf(encounter, id) && held);
  const { turn, defending } = inTurn?.condition ?? FRESH;
  return { encounter: { ...seated, map }, fighter: withCondition(fighter, { turn, defending }) };
}

/** This phone's own character keeps its sheet. Handed over, it keeps what no report holds. */
function identityAfter(
  held: Fighter | undefined,
  { id, name, sheet }: Report,
  { handsOver }: ReportChoices,
): Omit<Fighter, 'condition'> {
  if (held?.kind === 'player' && !handsOver) return held;
  return { id, name, kind: 'guest', sheet: withSecretsOf(held?.sheet, sheet) };
}

/** Gives a stand-in's seat, and its place on the map, to the player whom it stood for. */
function handOverSeat(encounter: Encounter, standInId: string, id: string): Encounter {
  const seats = encounter.seats.map((seat) => (seat.id === standInId ? { ...seat, id } : seat));
  const token = encounter.map?.tokens[standInId];
  if (!encounter.map || !token) return { ...encounter, seats };
  const seated = seats.map((seat) => seat.id);
  return { ...encounter, seats, map: keepTokens(withToken(encounter.map, id, token), seated) };
}
