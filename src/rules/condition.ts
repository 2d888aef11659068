import * as v from 'valibot';
import { Count, Id } from './core/schema';
import { PlainTurnSchema } from './cyberpunk/classic/plain-turn';
import { ClassicWoundsSchema } from './cyberpunk/classic/wounds';
import { Fnff3WoundsSchema } from './cyberpunk/fnff3/wounds';
import { HexTurnSchema } from './cyberpunk/hex/turn';
import { SegmentsTurnSchema } from './cyberpunk/segments/turn';
import { FUZION_TURNS, FUZION_WOUNDS, HeldPowerSchema } from './fuzion/condition';

/** Each damage system has its own scale, so its wounds are kept apart and never converted. */
export const WoundsSchema = v.partial(
  v.object({ fnff3: Fnff3WoundsSchema, classic: ClassicWoundsSchema, ...FUZION_WOUNDS }),
);

/** A fighter's place in the turn, under each turn order. It ends with the fight. */
const TurnSchema = v.partial(
  v.object({
    segments: SegmentsTurnSchema,
    plain: PlainTurnSchema,
    hex: HexTurnSchema,
    ...FUZION_TURNS,
  }),
);

/** All that play changes, apart from the sheet. */
export const ConditionSchema = v.object({
  wounds: WoundsSchema,
  turn: TurnSchema,
  /** Full defence, or dodging: it lasts until the fighter's next action. */
  defending: v.boolean(),
  luckSpent: Count,
  /** By weapon, since its last reload. */
  roundsFired: v.record(Id, Count),
  /** SP lost, by armour layer and then by location. */
  wear: v.record(Id, v.record(Id, Count)),
  channelling: v.optional(HeldPowerSchema),
});

export type Wounds = v.InferOutput<typeof WoundsSchema>;
export type Turn = v.InferOutput<typeof TurnSchema>;
export type Condition = v.InferOutput<typeof ConditionSchema>;

export const FRESH: Condition = {
  wounds: {},
  turn: {},
  defending: false,
  luckSpent: 0,
  roundsFired: {},
  wear: {},
};

/** Without all that lasts no longer than a fight: the turn, a defence, a push of willpower. */
export function afterFight(condition: Condition): Condition {
  const calm = { ...condition, turn: {}, defending: false };
  const { descriptive } = condition.wounds;
  if (!descriptive?.resisting.length) return calm;
  return { ...calm, wounds: { ...calm.wounds, descriptive: { ...descriptive, resisting: [] } } };
}
