import type { ChartRow } from '../core/chart';
import type { PlaceUnder, WoundsUnder } from './state';

export type DamageRulesId = keyof WoundsUnder;
export type TurnOrderId = keyof PlaceUnder;

/** What one group of players has agreed to play. */
export interface Table {
  id: string;
  name: string;
  damage: DamageRulesId;
  order: TurnOrderId;
  /** Only the options that were set; the rest are at their defaults. */
  options: Record<string, string>;
  /** Only the charts that were edited; the rest are the stand-ins. */
  charts: Record<string, ChartRow[]>;
}
