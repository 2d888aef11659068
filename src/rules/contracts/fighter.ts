import * as v from 'valibot';
import { CyberpunkSheetSchema } from '../cyberpunk/sheet/sheet';
import { FuzionSheetSchema } from '../fuzion/sheet/sheet';
import type { Condition, Place, Wounds } from '../schemas';

export const SheetSchema = v.variant('family', [CyberpunkSheetSchema, FuzionSheetSchema]);
export type Sheet = v.InferOutput<typeof SheetSchema>;
export type Family = Sheet['family'];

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

/** Without all that lasts no longer than a fight: a place in the turn, a push of willpower. */
export function afterFight<F extends Fighter>(fighter: F): F {
  const calm = { ...fighter, place: {} };
  const { descriptive } = fighter.condition.wounds;
  if (!descriptive?.resisting.length) return calm;
  return withWounds(calm, { descriptive: { ...descriptive, resisting: [] } });
}

export function asTheyStood<F extends Fighter>(fighter: F): F {
  return fighter.stood ? withCondition(fighter, { wounds: fighter.stood }) : fighter;
}
