import * as v from 'valibot';
import { ChartRowSchema } from '../core/chart';
import { Id, Name, rows } from '../core/schema';

export const DAMAGE_RULES_IDS = [
  'fnff3',
  'classic',
  'quickDamage',
  'tranzfuzion',
  'descriptive',
] as const;
const TURN_ORDER_IDS = ['segments', 'plain', 'hex', 'phases', 'pool'] as const;

export type DamageRulesId = (typeof DAMAGE_RULES_IDS)[number];
export type TurnOrderId = (typeof TURN_ORDER_IDS)[number];

/** What one group of players has agreed to play. */
export const TableSchema = v.object({
  id: Id,
  name: Name,
  damage: v.picklist(DAMAGE_RULES_IDS),
  order: v.picklist(TURN_ORDER_IDS),
  /** Only the options that were set; the rest are at their defaults. */
  options: v.record(Id, Id),
  /** Only the charts that were edited; the rest are the stand-ins. */
  charts: v.record(Id, rows(ChartRowSchema)),
});

export type Table = v.InferOutput<typeof TableSchema>;
