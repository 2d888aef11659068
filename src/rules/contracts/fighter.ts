import type { Condition, Place, Sheets, Wounds } from './state';

export type Family = keyof Sheets;
export type Sheet = Sheets[Family];

/** Someone in a fight, as the rules see them. */
export interface Fighter<S extends Sheet = Sheet> {
  id: string;
  name: string;
  /** A `guest` is the referee's tally of a character that lives on its player's phone. */
  kind: 'player' | 'guest' | 'npc';
  sheet: S;
  condition: Condition;
  place: Place;
  /** The wounds they had before a simultaneous attack, which they still act with. */
  stood?: Wounds | undefined;
}

export function withCondition<F extends Fighter>(fighter: F, change: Partial<Condition>): F {
  return { ...fighter, condition: { ...fighter.condition, ...change } };
}

export function withWounds<F extends Fighter>(fighter: F, wounds: Wounds): F {
  return withCondition(fighter, { wounds: { ...fighter.condition.wounds, ...wounds } });
}

export function withPlace<F extends Fighter>(fighter: F, change: Place): F {
  return { ...fighter, place: { ...fighter.place, ...change } };
}

export function asTheyStood<F extends Fighter>(fighter: F): F {
  return fighter.stood ? withCondition(fighter, { wounds: fighter.stood }) : fighter;
}
