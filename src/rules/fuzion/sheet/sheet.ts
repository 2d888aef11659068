import * as v from 'valibot';
import { BELONGINGS } from '../../common/belongings-schema';
import { BoostSchema } from '../../common/effect-schema';
import { skillRefSchema } from '../../common/skill-schema';
import { Id, Name, Notes, rows, whole } from '../../core/schema';

export const STATS = [
  'INT',
  'WILL',
  'PRE',
  'TECH',
  'REF',
  'DEX',
  'CON',
  'STR',
  'BODY',
  'MOVE',
] as const;
export const INSTANT_STATS = ['Mental', 'Combat', 'Physical', 'Movement'] as const;
export const ZONES = ['head', 'torso', 'arms', 'legs'] as const;
export const CATEGORIES = ['Light', 'Medium', 'Heavy', 'Critical', 'Terminal'] as const;
export const FLOWS = ['earth', 'air', 'fire', 'water', 'spirit'] as const;
/** The skills that the rules look for, or know the usual stat of. */
export const SKILL_IDS = [
  'apportation',
  'archery',
  'athletics',
  'concentration',
  'driving',
  'education',
  'evade',
  'firearms',
  'firstaid',
  'handtohand',
  'mechanics',
  'melee',
  'perception',
  'persuasion',
  'stealth',
  'streetwise',
  'surgery',
  'throwing',
] as const;

export type SkillId = (typeof SKILL_IDS)[number];
export type Stat = (typeof STATS)[number];
export type InstantStat = (typeof INSTANT_STATS)[number];
export type Zone = (typeof ZONES)[number];
export type Category = (typeof CATEGORIES)[number];
export type Flow = (typeof FLOWS)[number];

export const LIMITS = {
  stat: { min: 1, max: 30 },
  level: { min: 0, max: 20 },
  modifier: { min: -30, max: 30 },
  dc: { min: 0, max: 99 },
  kd: { min: 0, max: 999 },
  range: { min: 1, max: 100_000 },
  points: { min: 0, max: 9999 },
  taveren: { min: 0, max: 10 },
};

const Level = whole(LIMITS.level);

export const SkillSchema = v.object({
  id: Id,
  name: Name,
  countsAs: v.optional(v.picklist(SKILL_IDS)),
  stat: v.picklist(STATS),
  level: Level,
  /** What a Lore skill knows without a roll, one to a line; null for other skills. */
  repertoire: v.nullable(Notes),
  pinned: v.optional(v.boolean()),
});

const WeaponSchema = v.object({
  id: Id,
  name: Name,
  /** `ranged` is any that is not a firearm: bows, thrown weapons. */
  kind: v.picklist(['firearm', 'ranged', 'melee']),
  skill: skillRefSchema(SKILL_IDS),
  dc: whole(LIMITS.dc),
  harm: v.picklist(['lethal', 'stun']),
  accuracy: whole(LIMITS.modifier),
  /** The listed range, in metres. */
  range: whole(LIMITS.range),
  /** 0 where rounds are not counted. */
  magazine: whole(LIMITS.points),
});

const ArmourSchema = v.object({
  id: Id,
  name: Name,
  kd: whole(LIMITS.kd),
  stunOnly: v.boolean(),
  covers: v.pipe(v.array(v.picklist(ZONES)), v.maxLength(ZONES.length)),
  worn: v.boolean(),
});

const BoughtSchema = v.object(v.entriesFromList(CATEGORIES, Level));

const ChannellingSchema = v.object({
  on: v.boolean(),
  gender: v.picklist(['female', 'male']),
  /** The d6 that was rolled for each level of Power Augmentation. */
  augmentation: rows(whole({ min: 1, max: 6 })),
  affinity: v.object(v.entriesFromList(FLOWS, Level)),
  taveren: v.pipe(v.number(), v.minValue(LIMITS.taveren.min), v.maxValue(LIMITS.taveren.max)),
  magicalDefence: whole(LIMITS.kd),
  sanityLost: whole(LIMITS.points),
  /** What Eidetic Memory or Absent Minded does to recollecting. */
  memory: whole(LIMITS.modifier),
  /** What Inventive Genius does to improvising. */
  invention: whole(LIMITS.modifier),
  /** The traits held, each with its note. */
  traits: v.partial(v.object({ wolfbrother: Name, warder: Name, bonded: Name })),
});

/** Base numbers only: all else is figured from them. */
export const FuzionSheetSchema = v.object({
  family: v.literal('fuzion'),
  role: Name,
  /** Which stats are played. Both sets are kept, so a switch loses nothing. */
  edition: v.picklist(['total', 'instant']),
  stats: v.object(v.entriesFromList(STATS, whole(LIMITS.stat))),
  instantStats: v.object(v.entriesFromList(INSTANT_STATS, whole(LIMITS.stat))),
  skills: rows(SkillSchema),
  weapons: rows(WeaponSchema),
  armour: rows(ArmourSchema),
  boosts: rows(BoostSchema),
  /** DCs added to each damage category with OP. */
  boughtUp: v.object({ sdc: BoughtSchema, hdc: BoughtSchema }),
  combatReflexes: Level,
  boughtInitiative: Level,
  channelling: ChannellingSchema,
  ...BELONGINGS,
  notes: Notes,
});

export type Skill = v.InferOutput<typeof SkillSchema>;
export type Weapon = v.InferOutput<typeof WeaponSchema>;
export type Armour = v.InferOutput<typeof ArmourSchema>;
export type Channelling = v.InferOutput<typeof ChannellingSchema>;
export type FuzionSheet = v.InferOutput<typeof FuzionSheetSchema>;

declare module '../../contracts/state' {
  interface Sheets {
    fuzion: FuzionSheet;
  }
}
