// What Fuzion stores apart from any one rule set's wounds or turn.
import * as v from 'valibot';
import { Count } from '../core/schema';

/** `body` is where every hit lands at a table that plays without locations. */
export const LOCATION_IDS = [
  'head',
  'hand',
  'arm',
  'shoulder',
  'chest',
  'stomach',
  'vitals',
  'thigh',
  'leg',
  'foot',
  'body',
] as const;

export type LocationId = (typeof LOCATION_IDS)[number];

export const FUZION_PLACE = { dazed: v.boolean(), adrenaline: Count };
export const FUZION_CONDITION = { channelling: v.optional(v.object({ held: Count })) };

declare module '../contracts/state' {
  interface Place {
    /** The next action is lost. */
    dazed?: boolean;
    /** The penalty from before this fight's injuries, which is all that is felt until it ends. */
    adrenaline?: number;
  }
  interface Condition {
    channelling?: { held: number };
  }
}
