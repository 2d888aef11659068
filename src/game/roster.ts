import { type Condition, FRESH } from '../rules/contracts/state';
import { range } from '../rules/core/numbers';
import { MAX_NAME } from '../rules/core/stored';
import { keepTokens } from '../rules/map/placing';
import { type Encounter, type Seat, seatOf } from './encounter';

/** NPCs start with no Luck to spend, so a hit on one needs no decision. The referee can refill it. */
export const NPC_CONDITION: Condition = { ...FRESH, luckSpent: 999 };

export function withSeats(encounter: Encounter, ids: string[], hidden = false): Encounter {
  const added = ids
    .filter((id) => !seatOf(encounter, id))
    .map((id) => ({ id, hidden, due: false, place: {} }));
  return { ...encounter, seats: [...encounter.seats, ...added] };
}

export function withoutSeats(encounter: Encounter, ids: string[]): Encounter {
  const seats = encounter.seats.filter((seat) => !ids.includes(seat.id));
  const staying = seats.map((seat) => seat.id);
  return { ...encounter, seats, ...(encounter.map && { map: keepTokens(encounter.map, staying) }) };
}

export function withSeat(encounter: Encounter, id: string, change: Partial<Seat>): Encounter {
  const seats = encounter.seats.map((seat) => (seat.id === id ? { ...seat, ...change } : seat));
  return { ...encounter, seats };
}

/** "Ganger 1" to "Ganger 6", going on from the highest number in use. A lone one has no number. */
export function numberedNames(name: string, count: number, inUse: string[]): string[] {
  const stem = name.slice(0, MAX_NAME - 4);
  const numbers = inUse.map((used) => {
    if (used === name) return 1;
    const suffix = used.startsWith(`${stem} `) ? used.slice(stem.length + 1) : '';
    return /^\d{1,3}$/.test(suffix) ? Number(suffix) : 0;
  });
  const highest = Math.max(0, ...numbers);
  if (count === 1 && highest === 0) return [name];
  return range(highest + 1, highest + count).map((number) => `${stem} ${number}`);
}
