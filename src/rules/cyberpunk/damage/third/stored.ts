import * as v from 'valibot';
import { Count } from '../../../core/schema';
import { CareSchema } from '../../downtime/stored';

/** `boxes` runs on past 10, since the overflow is the Trauma Team's penalty. */
export const ThirdWoundsSchema = v.object({
  boxes: Count,
  stunned: v.boolean(),
  care: v.optional(CareSchema),
});
export type ThirdWounds = v.InferOutput<typeof ThirdWoundsSchema>;

declare module '../../../contracts/state' {
  interface WoundsUnder {
    fnff3: ThirdWounds;
  }
}
