// What a fight stores. The first three lists start empty: each family and rule set declares its
// own line beside its schema, and the compiler then asks for its row in the registry.
// biome-ignore-all lint/suspicious/noEmptyInterface: other files add to them

import type { Effect } from './effect';

/** By family. */
export interface Sheets {}
/** By damage system. Each has its own scale, so its wounds are kept apart and never converted. */
export interface WoundsUnder {}
/** By turn order. */
export interface PlaceUnder {}

export type Wounds = Partial<WoundsUnder>;

/** A fighter's place in the turn. It is kept with their seat in a fight. */
export interface Place extends Partial<PlaceUnder> {
  /** Full defence, or dodging: it lasts until the fighter's next action, or the turn's end. */
  defending?: boolean;
}

export interface SparesUsed {
  /** The load that is in the gun. */
  loaded?: string | undefined;
  /** By load: magazines put in the gun, and full ones taken out of it. */
  taken: Record<string, number>;
  returned: Record<string, number>;
}

/** What a character carries out of a fight, apart from the sheet. */
export interface Condition {
  wounds: Wounds;
  luckSpent: number;
  /** By weapon, since its last reload. */
  roundsFired: Record<string, number>;
  /** By weapon, since the last restocking. */
  spares?: Record<string, SparesUsed> | undefined;
  /** SP lost, by armour layer and then by location. */
  wear: Record<string, Record<string, number>>;
  /** By cyberlimb: the id of its item. */
  limbDamage?: Record<string, number> | undefined;
  effects?: Effect[] | undefined;
  /** The turns that have passed while an effect was counting down. */
  turns?: number | undefined;
  /** By boost, since the day began. */
  uses?: Record<string, number> | undefined;
}

export const FRESH: Condition = { wounds: {}, luckSpent: 0, roundsFired: {}, wear: {} };

export interface Clock {
  turn: number;
  // The rest lapse with the turn.
  /** See `TurnOrder.count`. */
  segment?: number | undefined;
  /** The segment of the action just taken, which a hold may answer. */
  actedOn?: number | undefined;
  lastActor?: string | undefined;
  lastDefender?: string | undefined;
}
