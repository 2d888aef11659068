import * as v from 'valibot';
import { Count, Initiative } from '../../../core/schema';
import { FiringSchema } from '../stored';

export const PlainTurnSchema = v.object({
  /** The initiative total; null before the roll. */
  total: v.nullable(Initiative),
  /** How many were taken this turn. */
  actions: Count,
  firing: v.optional(FiringSchema),
  /** A snap shot was declared, and is counted in the total. */
  snap: v.boolean(),
  done: v.boolean(),
});

export type PlainTurn = v.InferOutput<typeof PlainTurnSchema>;

declare module '../../../contracts/state' {
  interface PlaceUnder {
    plain: PlainTurn;
  }
}
