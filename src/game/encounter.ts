import type { Fighter } from '../rules/contracts/fighter';
import type { Records } from './records';

export type Encounter = Records['encounters'];
export type Seat = Encounter['seats'][number];

export function newEncounter(id: string, tableId: string, name: string): Encounter {
  return { id, tableId, name, stage: 'preparing', clock: { turn: 1 }, seats: [] };
}

export function turnIdOf({ id, turnId, clock }: Encounter): string {
  return turnId ?? `${id}-${clock.turn}`;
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
