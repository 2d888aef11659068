import * as v from 'valibot';
import { Count, Id, Integer } from '../../../core/schema';

export const PoolTurnSchema = v.object({
  /** 8, or 4 + d6; null until the turn begins. */
  base: v.nullable(Count),
  /** From the turn before. Below 0 it is a debt. */
  carried: Integer,
  spent: Integer,
  passed: v.boolean(),
  plan: v.optional(v.object({ id: Id, cost: Count })),
  /** What a successful defence takes off the next attack, and on whom where that is known. */
  riposte: v.optional(v.object({ discount: Count, against: v.optional(Id) })),
});

export type PoolTurn = v.InferOutput<typeof PoolTurnSchema>;

declare module '../../../contracts/state' {
  interface PlaceUnder {
    pool: PoolTurn;
  }
}
