import * as v from 'valibot';
import { Count } from '../../../core/schema';

export const HarmSchema = v.object({
  hitsLost: Count,
  stunLost: Count,
  /** The worst critical's penalty, as a number to subtract. */
  penalty: Count,
  bleeding: Count,
  dead: v.boolean(),
});

export type Harm = v.InferOutput<typeof HarmSchema>;

declare module '../../../contracts/state' {
  interface WoundsUnder {
    tranzfuzion: Harm;
  }
}
