import * as v from 'valibot';
import { BELONGINGS } from '../../common/belongings-schema';
import { BoostSchema, NamedSkillSchema } from '../../common/effect-schema';
import { skillRefSchema } from '../../common/skill-schema';
import { Id, Name, Notes, rows, whole } from '../../core/schema';
import {
  BLAST_IDS,
  FITTING_IDS,
  LIMBS,
  LIMITS,
  LOCATIONS,
  MOVE_IDS,
  RELIABILITY_IDS,
  SKILL_IDS,
  STATS,
} from './terms';

const SkillSchema = v.object({
  id: Id,
  name: Name,
  countsAs: v.optional(v.picklist(SKILL_IDS)),
  stat: v.picklist(STATS),
  level: whole(LIMITS.skill),
  pinned: v.optional(v.boolean()),
  /** Of a martial art: one of `STYLES`, and the key bonuses that are typed over that style's. */
  style: v.optional(Id),
  keys: v.optional(v.partial(v.object(v.entriesFromList(MOVE_IDS, whole(LIMITS.skill))))),
  /** What a level costs in IP is multiplied by this. It is 1, or its style's, unless it is set. */
  multiplier: v.optional(whole(LIMITS.multiplier)),
});

const SpareSchema = v.object({ load: Id, count: whole(LIMITS.spares) });

export const WeaponSchema = v.object({
  id: Id,
  name: Name,
  kind: v.picklist(['gun', 'melee', 'thrown']),
  skill: skillRefSchema(SKILL_IDS),
  /** As written, readable or not. */
  damage: Name,
  /** A PF typed directly, which then stands in place of the damage's. */
  pf: v.nullable(whole(LIMITS.pf)),
  /** Its usual ammunition, or its edge: one of `LOADS` or of the table's own. Otherwise standard. */
  load: v.optional(Id),
  /** Magazines besides the one in it, when fully stocked. */
  spares: v.optional(rows(SpareSchema)),
  /** A shotgun's damage with slugs, where that is not the usual one. */
  slugDamage: v.optional(Name),
  accuracy: whole(LIMITS.modifier),
  /** In metres; null where it is not known, or follows from BODY for a thrown weapon. */
  range: v.nullable(whole(LIMITS.range)),
  rateOfFire: whole(LIMITS.rounds),
  /** 0 where rounds are not counted. */
  magazine: whole(LIMITS.rounds),
  /** Standard, unless it is given. */
  reliability: v.optional(v.picklist(RELIABILITY_IDS)),
  /** Sights and links: modifiers that stay with the weapon. */
  fittings: v.array(v.picklist(FITTING_IDS)),
  /** Thrown, it goes as far as a grenade does. */
  grenade: v.optional(v.boolean()),
  /** The kinds of blast that it can make. */
  blasts: v.optional(v.pipe(v.array(v.picklist(BLAST_IDS)), v.maxLength(BLAST_IDS.length))),
});

export const ArmourSchema = v.object({
  id: Id,
  name: Name,
  sp: v.object(v.entriesFromList(LOCATIONS, whole(LIMITS.sp))),
  ev: whole(LIMITS.ev),
  worn: v.boolean(),
  /** Otherwise it is soft. */
  hard: v.optional(v.boolean()),
  /** Skinweave and other armour that is part of the body. */
  implanted: v.boolean(),
  /** Implanted, it is skinweave, which does not count as a layer. */
  weave: v.optional(v.boolean()),
});

/** Its armour and its weapon, if it has them, are the rows of those lists with its id. */
const CyberwareSchema = v.object({
  ...BoostSchema.entries,
  /** What it cost, which may be a half. */
  humanity: v.pipe(v.number(), v.minValue(LIMITS.humanity.min), v.maxValue(LIMITS.humanity.max)),
  limb: v.optional(
    v.object({
      at: v.picklist(LIMBS),
      useless: whole(LIMITS.sdp),
      destroyed: whole(LIMITS.sdp),
      /** In d6. */
      punch: whole(LIMITS.punch),
    }),
  ),
  /** It adds `sdp` to the cyberlimb there, which punches with the best `punch` that it has. */
  limbOption: v.optional(
    v.object({
      at: v.picklist(LIMBS),
      sdp: whole(LIMITS.addedSdp),
      punch: whole(LIMITS.addedPunch),
    }),
  ),
  chip: v.optional(v.object({ skill: v.optional(NamedSkillSchema), level: whole(LIMITS.skill) })),
  /** A linear frame's. */
  strength: v.optional(whole(LIMITS.stat)),
  smartgunLink: v.optional(v.boolean()),
});

/** Base numbers only: all else is figured from them. */
export const CyberpunkSheetSchema = v.object({
  family: v.literal('cyberpunk'),
  role: Name,
  stats: v.object(v.entriesFromList(STATS, whole(LIMITS.stat))),
  combatSense: whole(LIMITS.skill),
  skills: rows(SkillSchema),
  weapons: rows(WeaponSchema),
  /** Outermost first. */
  armour: rows(ArmourSchema),
  boosts: rows(BoostSchema),
  /** Earned, and not yet spent on skills. */
  improvementPoints: whole(LIMITS.improvementPoints),
  reputation: whole(LIMITS.reputation),
  ...BELONGINGS,
  cyberware: v.optional(rows(CyberwareSchema)),
  notes: Notes,
});

export type Skill = v.InferOutput<typeof SkillSchema>;
export type Spare = v.InferOutput<typeof SpareSchema>;
export type Weapon = v.InferOutput<typeof WeaponSchema>;
export type Armour = v.InferOutput<typeof ArmourSchema>;
export type Cyberware = v.InferOutput<typeof CyberwareSchema>;
export type CyberpunkSheet = v.InferOutput<typeof CyberpunkSheetSchema>;

declare module '../../contracts/state' {
  interface Sheets {
    cyberpunk: CyberpunkSheet;
  }
}
