// The shape of every stored record. Drawing needs none of it, so it is not in the first download.
import * as v from 'valibot';
import { Count, Id, Name, Notes, rows, ValuesSchema } from '../rules/core/schema';
import { MAX_ROWS } from '../rules/core/stored';
import { PostureSchema } from '../rules/cyberpunk/order/hex/stored';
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
});

/** The referee's own record of a fight. Players only ever see a board that is made from it. */
const EncounterSchema = v.object({
  id: Id,
  history: HistorySchema,
  tableId: Id,
  name: Name,
  stage: v.picklist(['preparing', 'fighting', 'ended']),
  clock: ClockSchema,
  seats: v.pipe(v.array(SeatSchema), v.maxLength(MAX_SEATS)),
  map: v.optional(BattlefieldSchema),
});

/** Under a character's id: their place in a fight that no encounter or board here stands for. */
const LoneSeatSchema = v.object({ id: Id, history: HistorySchema, place: PlaceSchema });

/** All that players learn of an NPC. */
const NpcSeatSchema = v.object({
  id: Id,
  name: Name,
  down: v.optional(v.picklist(['out', 'dead'])),
  posture: v.optional(PostureSchema),
});

const PlayerSeatSchema = v.object({
  ...NpcSeatSchema.entries,
  /** The referee's tally of the wounds heard, and its name. */
  wounds: WoundsSchema,
  status: Name,
  place: Name,
  note: v.optional(Name),
  /** The revision of the last report that the referee took in. */
  heard: v.optional(Count),
});

/** What players may see of an encounter. It has the encounter's id, and a revision of its own. */
export const BoardSchema = v.object({
  id: Id,
  rev: Count,
  name: Name,
  stage: EncounterSchema.entries.stage,
  turn: Count,
  /** Where the turn stands for the players, and which of them is next. */
  heading: Name,
  next: rows(Id),
  table: playable(v.pick(TableSchema, ['id', 'name', 'damage', 'order', 'options'])),
  players: rows(PlayerSeatSchema),
  npcs: rows(NpcSeatSchema),
  map: v.optional(BattlefieldSchema),
});

/** A referee's board, and this phone's own seat in it. */
const JoinedBoardSchema = v.object({
  ...BoardSchema.entries,
  own: v.object({
    /** Undefined for one who only watches. */
    characterId: v.optional(Id),
    left: v.boolean(),
    /** In the board's turn. */
    place: PlaceSchema,
    /** A move that the referee has yet to hear of. */
    token: v.optional(TokenSchema),
    /** The revision of the board whose tally was last copied to the character. */
    tallyTaken: v.optional(Count),
  }),
});

const OF_ITEM = { id: Id, about: Notes };

/** A sheet takes a copy, so removing one changes no character. */
const ArmouryItemSchema = v.variant('type', [
  v.object({ ...OF_ITEM, type: v.literal('weapon'), item: WeaponSchema }),
  v.object({ ...OF_ITEM, type: v.literal('armour'), item: ArmourSchema }),
]);

/** Tells one state of a link from another: `stamp` is a checksum of its content, where known. */
const LinkVersionSchema = v.object({ id: Id, rev: Count, stamp: v.optional(Count) });

export const SCHEMAS = {
  tables: StoredTableSchema,
  characters: CharacterSchema,
  conditions: StoredConditionSchema,
  encounters: EncounterSchema,
  loneSeats: LoneSeatSchema,
  maps: v.object({ id: Id, history: HistorySchema, map: BattlefieldSchema }),
  boards: JoinedBoardSchema,
  /** The latest board of each encounter, and report of each character, to leave this phone. */
  sent: LinkVersionSchema,
  /** The latest report of each character that this phone took in. */
  taken: LinkVersionSchema,
  /** The sent attacks that were resolved. `rev` counts them, for each target. */
  attacks: v.object({ id: Id, rev: Count, targetId: Id }),
  armoury: ArmouryItemSchema,
  /** Under a fighter's id: the settings that were last chosen for each action. */
  habits: v.object({ id: Id, actions: v.record(v.string(), ValuesSchema) }),
};
