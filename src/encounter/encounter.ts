import * as v from 'valibot';
import { WoundsSchema } from '../rules/condition';
import { Count, Id, Name } from '../rules/core/schema';
import { BattlefieldSchema } from '../rules/cyberpunk/hex/battlefield';
import { ClockSchema } from '../rules/scene';

export const MAX_SEATS = 100;

/** A seat points to a character on this phone, and never copies it. */
const SeatSchema = v.object({
  id: Id,
  /** Kept from the players. */
  hidden: v.boolean(),
  /** Owes a save, or bleeds, this turn. */
  due: v.boolean(),
  /** See `Fighter.stood`. */
  stood: v.optional(WoundsSchema),
});

/** The referee's own record of a fight. Players only ever see a board that is made from it. */
export const EncounterSchema = v.object({
  id: Id,
  rev: Count,
  tableId: Id,
  name: Name,
  stage: v.picklist(['preparing', 'fighting', 'ended']),
  clock: ClockSchema,
  seats: v.pipe(v.array(SeatSchema), v.maxLength(MAX_SEATS)),
  map: v.optional(BattlefieldSchema),
});

export type Seat = v.InferOutput<typeof SeatSchema>;
export type Encounter = v.InferOutput<typeof EncounterSchema>;

export function newEncounter(id: string, tableId: string, name: string): Encounter {
  return { id, rev: 0, tableId, name, stage: 'preparing', clock: { turn: 1 }, seats: [] };
}

export function seatOf(encounter: Encounter, id: string): Seat | undefined {
  return encounter.seats.find((seat) => seat.id === id);
}
