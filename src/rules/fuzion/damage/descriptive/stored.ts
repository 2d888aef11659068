import * as v from 'valibot';
import { Count, Name, rows } from '../../../core/schema';
import { LOCATION_IDS } from '../../stored';

export const DescriptiveWoundsSchema = v.object({
  hitsLost: Count,
  stunLost: Count,
  endSpent: Count,
  wounds: rows(
    v.object({
      name: Name,
      location: v.picklist(LOCATION_IDS),
      penalty: Count,
      fatal: v.boolean(),
    }),
  ),
  /** What willpower holds off for this round. */
  resisting: v.pipe(v.array(v.picklist(['pain', 'unconsciousness', 'death'])), v.maxLength(3)),
});

export type DescriptiveWounds = v.InferOutput<typeof DescriptiveWoundsSchema>;

declare module '../../../contracts/state' {
  interface WoundsUnder {
    descriptive: DescriptiveWounds;
  }
}
