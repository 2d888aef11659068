import * as v from 'valibot';
import { Count, Id, Initiative, Integer, Name, rows } from '../core/schema';

export const HeldPowerSchema = v.object({ held: Count });

export const FUZION_WOUNDS = {
  quickDamage: v.object({
    sdc: Count,
    hdc: Count,
    /** The running total of SDC from stun attacks, which rolls over into HDC. */
    stunTaken: Count,
    /** Bleeding has been stopped since the last wound. */
    treated: v.boolean(),
  }),
  tranzfuzion: v.object({
    hitsLost: Count,
    stunLost: Count,
    /** The worst critical's penalty, as a number to subtract. */
    penalty: Count,
    bleeding: Count,
    dead: v.boolean(),
  }),
  descriptive: v.object({
    hitsLost: Count,
    stunLost: Count,
    endSpent: Count,
    wounds: rows(v.object({ name: Name, location: Name, penalty: Count, fatal: v.boolean() })),
    /** What willpower holds off for this round. */
    resisting: v.pipe(v.array(v.picklist(['pain', 'unconsciousness', 'death'])), v.maxLength(3)),
  }),
};

export const FUZION_TURNS = {
  phases: v.object({ total: v.nullable(Initiative), acted: v.boolean() }),
  pool: v.object({
    /** 8, or 4 + d6; null until the turn begins. */
    base: v.nullable(Count),
    /** From the turn before. Below 0 it is a debt. */
    carried: Integer,
    spent: Integer,
    passed: v.boolean(),
    plan: v.optional(v.object({ id: Id, cost: Count })),
    /** What a successful defence takes off the next attack, and on whom where that is known. */
    riposte: v.optional(v.object({ discount: Count, against: v.optional(Id) })),
  }),
  /** The next action is lost. */
  dazed: v.boolean(),
  /** The penalty from before this fight's injuries, which is all that is felt until it ends. */
  adrenaline: Count,
};
