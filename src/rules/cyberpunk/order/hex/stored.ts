import * as v from 'valibot';
import { Id, whole } from '../../../core/schema';
import { FiringSchema } from '../stored';

const Tally = whole({ min: 0, max: 9999 });

export const PostureSchema = v.picklist(['standing', 'kneeling', 'prone']);

export const HexTurnSchema = v.object({
  /** Null before the roll. */
  initiative: v.nullable(whole({ min: -9999, max: 9999 })),
  phase: v.picklist(['first', 'attack', 'second', 'done']),
  mpSpent: Tally,
  /** Hexes moved in each of the two move phases. */
  moved: v.object({ first: Tally, second: Tally }),
  attacks: Tally,
  firing: v.optional(FiringSchema),
  posture: PostureSchema,
  /** Turns spent aiming, and whether this turn is one of them. */
  aim: v.optional(v.object({ turns: whole({ min: 1, max: 3 }), thisTurn: v.boolean() })),
  /** A reload that is paid in part. */
  reload: v.optional(v.object({ weapon: Id, paid: Tally, thisTurn: v.boolean() })),
});

export type HexTurn = v.InferOutput<typeof HexTurnSchema>;
export type Phase = HexTurn['phase'];
export type Posture = HexTurn['posture'];

declare module '../../../contracts/state' {
  interface PlaceUnder {
    hex: HexTurn;
  }
}
