import * as v from 'valibot';
import { Initiative, Integer, Name, rows } from '../../../core/schema';

export const SegmentsTurnSchema = v.object({
  /** The initiative total as it now stands; null before the roll. */
  total: v.nullable(Initiative),
  /** The segments in which actions were begun or held. */
  spent: rows(Initiative),
  /** What a held action waits for. */
  holding: v.optional(Name),
  /** A held action has been set off, and goes before the rest of its segment. */
  triggered: v.optional(v.boolean()),
  /** A long action runs until this segment. At 0 or less it runs into the next turn. */
  busyUntil: v.optional(Integer),
});

export type SegmentsTurn = v.InferOutput<typeof SegmentsTurnSchema>;

declare module '../../../contracts/state' {
  interface PlaceUnder {
    segments: SegmentsTurn;
  }
}
