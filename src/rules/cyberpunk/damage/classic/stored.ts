import * as v from 'valibot';
import { Count } from '../../../core/schema';
import { CareSchema } from '../../downtime/stored';
import { LIMBS } from '../../sheet/terms';

export const ClassicWoundsSchema = v.object({
  /** It runs on past the last box, which is death. */
  damage: Count,
  stunned: v.boolean(),
  stabilised: v.boolean(),
  /** By a head wound or a failed death save, however many boxes are left. */
  killed: v.boolean(),
  lost: v.pipe(v.array(v.picklist(LIMBS)), v.maxLength(LIMBS.length)),
  care: v.optional(CareSchema),
});

export type ClassicWounds = v.InferOutput<typeof ClassicWoundsSchema>;

declare module '../../../contracts/state' {
  interface WoundsUnder {
    classic: ClassicWounds;
  }
}
