import * as v from 'valibot';
import { Count } from '../../../core/schema';

export const QuickWoundsSchema = v.object({
  sdc: Count,
  hdc: Count,
  /** The running total of SDC from stun attacks, which rolls over into HDC. */
  stunTaken: Count,
  /** Bleeding has been stopped since the last wound. */
  treated: v.boolean(),
});

export type QuickWounds = v.InferOutput<typeof QuickWoundsSchema>;

declare module '../../../contracts/state' {
  interface WoundsUnder {
    quickDamage: QuickWounds;
  }
}
