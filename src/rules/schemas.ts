// The checks on stored sheets, conditions, places and tables, made from the registry's rows.
import * as v from 'valibot';
import type { Sheet } from './contracts/fighter';
import type { Condition, Place, Wounds } from './contracts/state';
import type { TurnOrderId } from './contracts/table';
import { ChartRowSchema } from './core/chart';
import { Count, Id, Name, rows } from './core/schema';
import { CyberpunkSheetSchema } from './cyberpunk/sheet/sheet';
import { FuzionSheetSchema } from './fuzion/sheet/sheet';
import { FUZION_CONDITION, FUZION_PLACE } from './fuzion/stored';
import { DAMAGE_RULES, DAMAGE_RULES_IDS, isPlayable, type Pairing, TURN_ORDERS } from './registry';

const TURN_ORDER_IDS = Object.keys(TURN_ORDERS) as TurnOrderId[];

export const SheetSchema = v.variant('family', [
  CyberpunkSheetSchema,
  FuzionSheetSchema,
]) satisfies v.GenericSchema<Sheet>;

export const WoundsSchema: v.GenericSchema<Wounds> = v.partial(
  v.object(Object.fromEntries(DAMAGE_RULES_IDS.map((id) => [id, DAMAGE_RULES[id].wounds]))),
);

export const PlaceSchema: v.GenericSchema<Place> = v.partial(
  v.object({
    ...Object.fromEntries(TURN_ORDER_IDS.map((id) => [id, TURN_ORDERS[id].place])),
    ...FUZION_PLACE,
    defending: v.boolean(),
  }),
);

export const ConditionSchema = v.object({
  wounds: WoundsSchema,
  luckSpent: Count,
  roundsFired: v.record(Id, Count),
  wear: v.record(Id, v.record(Id, Count)),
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
