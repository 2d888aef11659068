import * as v from 'valibot';
import { Count, rows } from '../../../core/schema';

export const TranzfuzionWoundsSchema = v.object({
  hitsLost: Count,
  stunLost: Count,
  /** As it was set by hand, a number to subtract. */
  penalty: Count,
  /** The penalty of each critical since. Apart, they can come from two phones or be undone in any order. */
  criticals: v.optional(rows(Count)),
  bleeding: Count,
  dead: v.boolean(),
});

export type TranzfuzionWounds = v.InferOutput<typeof TranzfuzionWoundsSchema>;

declare module '../../../contracts/state' {
  interface WoundsUnder {
    tranzfuzion: TranzfuzionWounds;
  }
}
