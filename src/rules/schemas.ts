import * as v from 'valibot';
import { Count, Id } from './core/schema';
import { ClassicWoundsSchema } from './cyberpunk/damage/classic/stored';
import { Fnff3WoundsSchema } from './cyberpunk/damage/third/wounds';
import { HexTurnSchema } from './cyberpunk/order/hex/stored';
import { PlainTurnSchema } from './cyberpunk/order/plain/stored';
import { SegmentsTurnSchema } from './cyberpunk/order/segments/turn';
import { FUZION_TURNS, FUZION_WOUNDS, HeldPowerSchema } from './fuzion/stored';

/** Each damage system has its own scale, so its wounds are kept apart and never converted. */
export const WoundsSchema = v.partial(
  v.object({ fnff3: Fnff3WoundsSchema, classic: ClassicWoundsSchema, ...FUZION_WOUNDS }),
);

/** A fighter's place in the turn, under each turn order. It is kept with their seat in a fight. */
export const PlaceSchema = v.partial(
  v.object({
    segments: SegmentsTurnSchema,
    plain: PlainTurnSchema,
    hex: HexTurnSchema,
    ...FUZION_TURNS,
    /** Full defence, or dodging: it lasts until the fighter's next action, or the turn's end. */
    defending: v.boolean(),
  }),
);

/** What a character carries out of a fight, apart from the sheet. */
export const ConditionSchema = v.object({
  wounds: WoundsSchema,
  luckSpent: Count,
  /** By weapon, since its last reload. */
  roundsFired: v.record(Id, Count),
  /** SP lost, by armour layer and then by location. */
  wear: v.record(Id, v.record(Id, Count)),
  channelling: v.optional(HeldPowerSchema),
});

export type Wounds = v.InferOutput<typeof WoundsSchema>;
export type Place = v.InferOutput<typeof PlaceSchema>;
export type Condition = v.InferOutput<typeof ConditionSchema>;

export const FRESH: Condition = { wounds: {}, luckSpent: 0, roundsFired: {}, wear: {} };
