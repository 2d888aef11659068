// The shape of every stored record. Drawing needs none of it, so it is not in the first download.

import * as v from 'valibot';
import { Count, Id, Name, Notes, rows, ValuesSchema, whole } from '../rules/core/schema';
import { MAX_ROWS } from '../rules/core/stored';
import { ArmourSchema, WeaponSchema } from '../rules/cyberpunk/sheet/stored';
import { BattlefieldSchema, TokenSchema } from '../rules/map/battlefield';
import {
  ClockSchema,
  ConditionSchema,
  PlaceSchema,
  playable,
  SheetSchema,
  TableSchema,
  WoundsSchema,
} from '../rules/schemas';
import { NewsSchema, SHARING_SCHEMAS, StageSchema, TalliesSchema } from './sharing/schemas';

/** For each phone that has changed a record, the number of the commit in which it last did. */
const HistorySchema = v.optional(v.pipe(v.record(Id, Count), v.maxEntries(MAX_ROWS)));

export const StoredTableSchema = playable(
  v.object({ ...TableSchema.entries, history: HistorySchema }),
);

export const CharacterSchema = v.object({
  id: Id,
  history: HistorySchema,
  tableId: Id,
  name: Name,
  /**
   * A `player` lives on this phone; a `guest` is the referee's tally of one that lives on
   * another. An `npc` belongs to one encounter, and a `template` is copied to make NPCs.
   */
  kind: v.picklist(['player', 'guest', 'npc', 'template']),
  /** One of the standing party, which joins an encounter in one tap. */
  party: v.boolean(),
  sheet: SheetSchema,
});

/** Stored under its character's id, apart from the sheet. */
export const StoredConditionSchema = v.object({
  id: Id,
  history: HistorySchema,
  state: ConditionSchema,
});

const MAX_PORTRAIT = 100_000;

/** The picture itself, so that showing it can never fetch an address or run a script. */
const JpegSchema = v.pipe(
  v.string(),
  v.maxLength(MAX_PORTRAIT),
  v.regex(/^data:image\/jpeg;base64,\/9j\/[A-Za-z\d+/]+={0,2}$/),
);

/** Under its character's id, so that no edit copies it. One that was removed keeps its history. */
const PortraitSchema = v.object({ id: Id, history: HistorySchema, image: v.optional(JpegSchema) });

export const MAX_SEATS = 100;

/** A seat points to a character on this phone, and never copies it. */
const SeatSchema = v.object({
  id: Id,
  /** Kept from the players. */
  hidden: v.boolean(),
  /** Owes a save, or bleeds, this turn. */
  due: v.boolean(),
  place: PlaceSchema,
  /** See `Fighter.stood`. */
  stood: v.optional(WoundsSchema),
  /** Revisions of the board: when they were revealed, last acted for, and last hit by hand. */
  revealed: v.optional(Count),
  spokenFor: v.optional(Count),
  hitByHand: v.optional(Count),
  /** NPCs with the same one share a row and an initiative. */
  group: v.optional(Id),
  /** As the fight began. */
  wasHidden: v.optional(v.boolean()),
  /** The referee's alone. */
  note: v.optional(Name),
});

export const MAX_AWARD = 999;

const SurvivorSchema = v.object({
  id: Id,
  name: Name,
  /** In words. */
  state: Name,
  npc: v.optional(
    v.object({
      sheet: SheetSchema,
      hidden: v.boolean(),
      startsHidden: v.boolean(),
      group: v.optional(Id),
    }),
  ),
});

/** The referee's own record of a fight. Players only ever see a board that is made from it. */
const EncounterSchema = v.object({
  id: Id,
  history: HistorySchema,
  tableId: Id,
  name: Name,
  stage: StageSchema,
  clock: ClockSchema,
  /** Fresh for each turn that is started, so one that was undone is not the one started anew. */
  turnId: v.optional(Id),
  /** Someone has taken their go in this turn. */
  isUnderWay: v.optional(v.boolean()),
  /** The latest results, oldest first. */
  news: v.optional(rows(NewsSchema)),
  seats: v.pipe(v.array(SeatSchema), v.maxLength(MAX_SEATS)),
  map: v.optional(BattlefieldSchema),
  /** The referee's alone. */
  notes: v.optional(Notes),
  /** Where everyone stood as it began. */
  opening: v.optional(v.record(Id, TokenSchema)),
  /** By fighter: what they have done, and the IP that they got for it. */
  tallies: v.optional(TalliesSchema),
  awards: v.optional(v.record(Id, whole({ min: 0, max: MAX_AWARD }))),
  /** Once it has ended, and its NPCs have gone. */
  ending: v.optional(v.pipe(v.array(SurvivorSchema), v.maxLength(MAX_SEATS))),
});

/** Under a character's id: their place in a fight that no encounter or board here stands for. */
const LoneSeatSchema = v.object({ id: Id, history: HistorySchema, place: PlaceSchema });

const OF_ITEM = { id: Id, about: Notes };

/** A sheet takes a copy, so removing one changes no character. */
const ArmouryItemSchema = v.variant('type', [
  v.object({ ...OF_ITEM, type: v.literal('weapon'), item: WeaponSchema }),
  v.object({ ...OF_ITEM, type: v.literal('armour'), item: ArmourSchema }),
]);

export const SCHEMAS = {
  tables: StoredTableSchema,
  characters: CharacterSchema,
  conditions: StoredConditionSchema,
  portraits: PortraitSchema,
  encounters: EncounterSchema,
  loneSeats: LoneSeatSchema,
  maps: v.object({ id: Id, history: HistorySchema, map: BattlefieldSchema }),
  ...SHARING_SCHEMAS,
  /** The sent attacks that were resolved. `rev` counts them, for each target. */
  attacks: v.object({ id: Id, rev: Count, targetId: Id }),
  armoury: ArmouryItemSchema,
  /** Under a fighter's id: the settings that were last chosen for each action. */
  habits: v.object({ id: Id, actions: v.record(v.string(), ValuesSchema) }),
};
