import * as v from 'valibot';
import { Count } from '../../../core/schema';

export const TranzfuzionWoundsSchema = v.object({
  hitsLost: Count,
  stunLost: Count,
  /** The worst critical's penalty, as a number to subtract. */
  penalty: Count,
  bleeding: Count,
  dead: v.boolean(),
});

export type TranzfuzionWounds = v.InferOutput<typeof TranzfuzionWoundsSchema>;

declare module '../../../contracts/state' {
  interface WoundsUnder {
    tranzfuzion: TranzfuzionWounds;
  }
}
