import * as v from 'valibot';
import type { Bonus, Boost, Effect } from '../contracts/effect';
import { Count, Id, Integer, Name, rows, whole } from '../core/schema';
import { EFFECT_LIMITS } from '../core/stored';

export const NamedSkillSchema = v.object({ id: Id, name: Name });

const BonusSchema = v.object({
  to: Id,
  skill: v.optional(NamedSkillSchema),
  amount: whole(EFFECT_LIMITS.amount),
}) satisfies v.GenericSchema<Bonus>;

export const BoostSchema = v.object({
  id: Id,
  name: Name,
  bonuses: rows(BonusSchema),
  active: v.boolean(),
  timer: v.optional(
    v.object({
      turns: Name,
      isDelayed: v.optional(v.boolean()),
      perDay: v.optional(whole(EFFECT_LIMITS.perDay)),
    }),
  ),
  group: v.optional(Id),
}) satisfies v.GenericSchema<Boost>;

export const EffectSchema = v.object({
  /** Room for a word, and the id of a weapon, a boost or a foe. */
  id: Name,
  name: Name,
  bonuses: rows(BonusSchema),
  starts: v.optional(Count),
  ends: v.optional(Count),
  against: v.optional(Id),
  outlastsFight: v.optional(v.boolean()),
  isForOneAttack: v.optional(v.boolean()),
  isShown: v.optional(v.boolean()),
  by: v.optional(Id),
  toBeat: v.optional(Integer),
}) satisfies v.GenericSchema<Effect>;
