import * as v from 'valibot';
import { Count } from '../../../core/schema';

export const ClassesSchema = v.object({
  sdc: Count,
  hdc: Count,
  /** The running total of SDC from stun attacks, which rolls over into HDC. */
  stunTaken: Count,
  /** Bleeding has been stopped since the last wound. */
  treated: v.boolean(),
});

export type Classes = v.InferOutput<typeof ClassesSchema>;

declare module '../../../contracts/state' {
  interface WoundsUnder {
    quickDamage: Classes;
  }
}
