import * as v from 'valibot';
import { ConditionSchema } from '../rules/condition';
import { Count, Id, Name } from '../rules/core/schema';
import { keepTokens, TokenSchema, withToken } from '../rules/cyberpunk/hex/battlefield';
import { type Sheet, SheetSchema } from '../rules/fighter';
import type { Encounter } from './encounter';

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

/** Gives a stand-in's seat, and its place on the map, to the player whom it stood for. */
export function handOverSeat(encounter: Encounter, standInId: string, id: string): Encounter {
  const seats = encounter.seats.map((seat) => (seat.id === standInId ? { ...seat, id } : seat));
  const token = encounter.map?.tokens[standInId];
  if (!encounter.map || !token) return { ...encounter, seats };
  const seated = seats.map((seat) => seat.id);
  return { ...encounter, seats, map: keepTokens(withToken(encounter.map, id, token), seated) };
}
