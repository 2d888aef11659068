// The checks on stored sheets, conditions, places and tables. None is in the first download.
import * as v from 'valibot';
import { EffectSchema } from './common/effect-schema';
import type { Sheet } from './contracts/fighter';
import type { Clock, Condition, Place, PlaceUnder, Wounds, WoundsUnder } from './contracts/state';
import type { DamageRulesId, TurnOrderId } from './contracts/table';
import { ChartRowSchema } from './core/chart';
import { Count, Id, Initiative, Name, rows } from './core/schema';
import { ClassicWoundsSchema } from './cyberpunk/damage/classic/stored';
import { ThirdWoundsSchema } from './cyberpunk/damage/third/stored';
import { HexTurnSchema } from './cyberpunk/order/hex/stored';
import { PlainTurnSchema } from './cyberpunk/order/plain/stored';
import { SegmentsTurnSchema } from './cyberpunk/order/segments/stored';
import { CyberpunkSheetSchema } from './cyberpunk/sheet/stored';
import { DescriptiveWoundsSchema } from './fuzion/damage/descriptive/stored';
import { QuickWoundsSchema } from './fuzion/damage/quick/stored';
import { TranzfuzionWoundsSchema } from './fuzion/damage/tranzfuzion/stored';
import { PhasesTurnSchema } from './fuzion/order/plain/stored';
import { PoolTurnSchema } from './fuzion/order/pool/stored';
import { FuzionSheetSchema } from './fuzion/sheet/sheet';
import { FUZION_CONDITION, FUZION_PLACE } from './fuzion/stored';
import { DAMAGE_RULES_IDS, isPlayable, type Pairing, TURN_ORDERS } from './registry';

const TURN_ORDER_IDS = Object.keys(TURN_ORDERS) as TurnOrderId[];

const WOUNDS: { [Id in DamageRulesId]: v.GenericSchema<WoundsUnder[Id]> } = {
  fnff3: ThirdWoundsSchema,
  classic: ClassicWoundsSchema,
  quickDamage: QuickWoundsSchema,
  tranzfuzion: TranzfuzionWoundsSchema,
  descriptive: DescriptiveWoundsSchema,
};

const PLACES: { [Id in TurnOrderId]: v.GenericSchema<PlaceUnder[Id]> } = {
  segments: SegmentsTurnSchema,
  plain: PlainTurnSchema,
  hex: HexTurnSchema,
  phases: PhasesTurnSchema,
  pool: PoolTurnSchema,
};

export const SheetSchema = v.variant('family', [
  CyberpunkSheetSchema,
  FuzionSheetSchema,
]) satisfies v.GenericSchema<Sheet>;

export const WoundsSchema: v.GenericSchema<Wounds> = v.partial(v.object(WOUNDS));

export const PlaceSchema: v.GenericSchema<Place> = v.partial(
  v.object({
    ...PLACES,
    ...FUZION_PLACE,
    defending: v.boolean(),
  }),
);

export const ClockSchema = v.object({
  turn: Count,
  segment: v.optional(Initiative),
  actedOn: v.optional(Initiative),
  lastActor: v.optional(Id),
  lastDefender: v.optional(Id),
}) satisfies v.GenericSchema<Clock>;

const SparesUsedSchema = v.object({
  loaded: v.optional(Id),
  taken: v.record(Id, Count),
  returned: v.record(Id, Count),
});

export const ConditionSchema = v.object({
  wounds: WoundsSchema,
  luckSpent: Count,
  roundsFired: v.record(Id, Count),
  spares: v.optional(v.record(Id, SparesUsedSchema)),
  wear: v.record(Id, v.record(Id, Count)),
  limbDamage: v.optional(v.record(Id, Count)),
  effects: v.optional(rows(EffectSchema)),
  turns: v.optional(Count),
  uses: v.optional(v.record(Id, Count)),
  ...FUZION_CONDITION,
}) satisfies v.GenericSchema<Condition>;

export const TableSchema = v.object({
  id: Id,
  name: Name,
  damage: v.picklist(DAMAGE_RULES_IDS),
  order: v.picklist(TURN_ORDER_IDS),
  options: v.record(Id, Id),
  charts: v.record(Id, rows(ChartRowSchema)),
});

export function playable<T extends Pairing>(schema: v.GenericSchema<T>): v.GenericSchema<T> {
  const fault = 'Its damage rules and turn order do not go together.';
  return v.pipe(schema, v.check<T, string>(isPlayable, fault));
}
