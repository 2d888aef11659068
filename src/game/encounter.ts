import * as v from 'valibot';
import type { Fighter } from '../rules/contracts/fighter';
import { ClockSchema } from '../rules/contracts/state';
import { Id, Name } from '../rules/core/schema';
import { BattlefieldSchema } from '../rules/map/battlefield';
import { PlaceSchema, WoundsSchema } from '../rules/schemas';
import { HistorySchema } from './history';

export const MAX_SEATS = 100;

/** A seat points to a character on this phone, and never copies it. */
const SeatSchema = v.object({
  id: Id,
  /** Kept from the players. */
  hidden: v.boolean(),
  /** Owes a save, or bleeds, this turn. */
  due: v.boolean(),
  place: PlaceSchema,
  /** See `Fighter.stood`. */
  stood: v.optional(WoundsSchema),
});

/** The referee's own record of a fight. Players only ever see a board that is made from it. */
export const EncounterSchema = v.object({
  id: Id,
  history: HistorySchema,
  tableId: Id,
  name: Name,
  stage: v.picklist(['preparing', 'fighting', 'ended']),
  clock: ClockSchema,
  seats: v.pipe(v.array(SeatSchema), v.maxLength(MAX_SEATS)),
  map: v.optional(BattlefieldSchema),
});

/** Under a character's id: their place in a fight that no encounter or board here stands for. */
export const LoneSeatSchema = v.object({ id: Id, history: HistorySchema, place: PlaceSchema });

export type Seat = v.InferOutput<typeof SeatSchema>;
export type Encounter = v.InferOutput<typeof EncounterSchema>;

export function newEncounter(id: string, tableId: string, name: string): Encounter {
  return { id, tableId, name, stage: 'preparing', clock: { turn: 1 }, seats: [] };
}

export function seatOf(encounter: Encounter, id: string): Seat | undefined {
  return encounter.seats.find((seat) => seat.id === id);
}

/** With each of these fighters' places in the turn. */
export function withPlaces(encounter: Encounter, fighters: Fighter[]): Encounter {
  const places = new Map(fighters.map(({ id, place }) => [id, place]));
  const seats = encounter.seats.map((seat) => ({
    ...seat,
    place: places.get(seat.id) ?? seat.place,
  }));
  return { ...encounter, seats };
}
