// What phones tell each other about a fight, and what each keeps of it. See docs/sharing-model.md.

import * as v from 'valibot';
import { EffectSchema } from '../../rules/common/effect-schema';
import { Count, Id, Integer, Name, rows } from '../../rules/core/schema';
import { MAX_ROWS, MAX_WORDS } from '../../rules/core/stored';
import { PostureSchema } from '../../rules/cyberpunk/order/hex/stored';
import { BattlefieldSchema, TokenSchema } from '../../rules/map/battlefield';
import {
  ClockSchema,
  ConditionSchema,
  PlaceSchema,
  playable,
  TableSchema,
  WoundsSchema,
} from '../../rules/schemas';

const Words = v.pipe(v.string(), v.maxLength(MAX_WORDS));
const Key = v.pipe(v.string(), v.regex(/^[\w-]{43}$/));
const Flag = v.optional(v.boolean());
/** A burst's hits are listed in one text, and there may be some hundreds. */
const Text = v.pipe(v.string(), v.maxLength(10 * MAX_WORDS));
const Value = v.union([Text, v.pipe(v.number(), v.finite()), v.null(), rows(Id)]);
const Field = v.pipe(v.string(), v.regex(/^[\w-]{1,90}$/));

export const SettingsSchema = v.pipe(v.record(Field, Value), v.maxEntries(MAX_ROWS));
export const StageSchema = v.picklist(['preparing', 'fighting', 'ended']);

/** Which phone wrote a board or a report, and how late. */
export const EditionSchema = v.object({ rev: Count, writer: v.optional(Id) });

/** The parts of a condition that something changed, and the IP that it gave. */
const ChangeSchema = v.object({
  before: v.partial(ConditionSchema),
  after: v.partial(ConditionSchema),
  points: v.optional(Integer),
});

const ShotSchema = v.object({
  target: v.optional(v.object({ id: Id, name: Name })),
  actionId: v.optional(Id),
  words: Words,
  values: SettingsSchema,
});

const SeenSchema = v.object({
  targetId: Id,
  result: v.picklist([
    'miss',
    'fumble',
    'stopped',
    'damaged',
    'wound',
    'overpowered',
    'helped',
    'noHelp',
  ]),
  where: v.optional(Name),
});

/** How an attack came out, as the whole table saw it. A hidden attacker is left out. */
export const NewsSchema = v.object({
  ...SeenSchema.entries,
  byId: v.optional(Id),
  fell: v.optional(v.picklist(['out', 'dead'])),
});

/** By fighter, for the summary. A blast is a hit for each one whom it catches. */
export const TalliesSchema = v.record(
  Id,
  v.object({ hits: Count, misses: Count, wounds: Count, helped: Count, dropped: rows(Name) }),
);

/** Something done to a player, which waits for their phone: a `shot` to resolve, or a `change`. */
const OpenIncomingSchema = v.object({
  id: Id,
  targetId: Id,
  byId: v.optional(Id),
  turnId: v.optional(Id),
  /** The revision of the target's report that the referee then had. */
  heard: Count,
  words: Words,
  shot: v.optional(v.pick(ShotSchema, ['actionId', 'values'])),
  change: v.optional(ChangeSchema),
  /** The shot that the referee resolved for them, with this change. */
  inPlaceOf: v.optional(Id),
});

/** What an action added to an encounter's news, and to its summary. */
const StorySchema = v.object({ fightId: Id, news: rows(NewsSchema), tallies: TalliesSchema });

const IncomingSchema = v.object({
  ...OpenIncomingSchema.entries,
  rev: Count,
  isWithdrawn: Flag,
  told: v.optional(StorySchema),
});

/** A deed that has `lapsed` came too late to count, and what it spent stays spent. */
const Verdict = v.picklist(['done', 'lapsed', 'refused', 'withdrawn']);

const GivenAnswerSchema = v.object({ id: Id, verdict: Verdict, why: v.optional(Words) });

const AnswerSchema = v.object({
  ...GivenAnswerSchema.entries,
  rev: Count,
  guestId: Id,
  incomingId: v.optional(Id),
  /** It was the player's own business, which they can undo, and what it did to their place. */
  isOwn: Flag,
  moved: v.optional(v.object({ turnId: Id, from: PlaceSchema, to: PlaceSchema })),
  told: v.optional(StorySchema),
});

/** All that the referee needs to apply a deed. It travels until the deed is answered. */
const DoingSchema = v.object({
  /** The fight, turn and board that it was planned against. */
  fightId: Id,
  turnId: v.optional(Id),
  boardRev: Count,
  wasNow: Flag,
  actionId: Id,
  said: Words,
  /** What came of it on the player's phone. */
  place: PlaceSchema,
  token: v.optional(TokenSchema),
  shots: rows(ShotSchema),
  seen: rows(SeenSchema),
  hasDefended: Flag,
  hasFallen: Flag,
  /** Where it started from. Without a place, it can only be a turn's first. */
  from: v.object({ place: v.optional(PlaceSchema), token: v.optional(TokenSchema) }),
  /** For the referee to play it again. A player's own business has none, and is taken as told. */
  replay: v.optional(
    v.object({
      condition: ConditionSchema,
      values: SettingsSchema,
      answers: v.pipe(v.array(Integer), v.maxLength(10 * MAX_ROWS)),
    }),
  ),
});

export const ReportedDeedSchema = v.object({
  id: Id,
  /** What it closes. */
  incomingId: v.optional(Id),
  isUndone: Flag,
  /** As this phone has heard it. */
  verdict: v.optional(Verdict),
  /** Absent once it is answered, and where it only says that a change was taken. */
  doing: v.optional(DoingSchema),
});

const DeedSchema = v.object({
  ...ReportedDeedSchema.entries,
  rev: Count,
  boardId: Id,
  actorId: Id,
  why: v.optional(Words),
  change: ChangeSchema,
  /** Whether that change is in the character's condition. */
  counts: v.boolean(),
  /** The hit, entered by hand, that the player says is the same as the incoming one. */
  sameAs: v.optional(Id),
});

/** All that players learn of an NPC. */
const NpcSeatSchema = v.object({
  id: Id,
  name: Name,
  down: v.optional(v.picklist(['out', 'dead'])),
  posture: v.optional(PostureSchema),
  effects: v.optional(rows(v.pick(EffectSchema, ['id', 'name', 'by']))),
});

const PlayerSeatSchema = v.object({
  ...NpcSeatSchema.entries,
  /** The referee's tally of the wounds, its name, and how much of the track it fills. */
  wounds: WoundsSchema,
  status: Name,
  harm: v.optional(v.object({ marked: Count, of: Count })),
  /** Their number in the order of play, and what they are doing. */
  rank: Name,
  note: v.optional(Name),
  place: PlaceSchema,
  stood: v.optional(WoundsSchema),
  owes: v.optional(v.picklist(['upkeep', 'initiative'])),
  /** May act out of turn. */
  isReady: Flag,
  /** The last report that the referee took in. One who plays on paper has none. */
  heard: v.optional(EditionSchema),
});

const BoardTableSchema = v.object({
  ...v.omit(TableSchema, ['charts']).entries,
  charts: v.optional(TableSchema.entries.charts),
});

/** What players may see of the referee's fight. Its id is the referee's, from fight to fight. */
export const BoardSchema = v.object({
  id: Id,
  ...EditionSchema.entries,
  fightId: Id,
  name: Name,
  stage: StageSchema,
  turnId: Id,
  clock: ClockSchema,
  moment: v.optional(v.union([Integer, Id])),
  heading: Name,
  /** Whose go it is, where a hidden NPC is `REFEREE`; and which player comes after. */
  now: rows(Id),
  next: rows(Id),
  table: playable(BoardTableSchema),
  players: rows(PlayerSeatSchema),
  npcs: rows(NpcSeatSchema),
  map: v.optional(BattlefieldSchema),
  news: rows(NewsSchema),
  incoming: rows(OpenIncomingSchema),
  answers: rows(GivenAnswerSchema),
  /** How the keys of those who were removed begin. */
  removed: rows(Id),
  /** The last board on a live link says why it is the last. */
  farewell: v.optional(v.picklist(['stopped', 'replaced'])),
});

/** Where a live table is. Only the phone that chose it connects, and not one restored from it. */
const LiveSchema = v.object({
  relays: v.pipe(v.array(Words), v.maxLength(3)),
  secret: Id,
  chosenBy: v.optional(Id),
});

/** This phone as a referee. It has the id of its keys. */
const HostSchema = v.object({
  id: Id,
  rev: Count,
  /** The encounter that the board shows, and its table. */
  fightId: Id,
  tableId: Id,
  live: v.optional(LiveSchema),
  /** Where other phones find the app, if not where this one did. */
  address: v.optional(Words),
  /** A later board that another phone wrote. */
  rival: v.optional(v.object({ rev: Count, board: v.optional(BoardSchema) })),
});

/** Under a character's id: the last report that the referee took in. */
const GuestSchema = v.object({
  id: Id,
  ...EditionSchema.entries,
  /** The seat is bound to it. */
  key: v.optional(Key),
  isRemoved: Flag,
  /** Of one who was kept out, and so has no character here. */
  name: v.optional(Name),
  hasLeft: Flag,
  /** The last encounter that they were seated in without a tap. */
  seatedIn: v.optional(Id),
  deeds: v.optional(rows(ReportedDeedSchema)),
});

/** A referee whom this phone has joined. It has their board's id. */
const JoinedSchema = v.object({
  id: Id,
  rev: Count,
  referee: v.optional(Key),
  live: v.optional(LiveSchema),
  /** An invitation comes without one. The signature is kept for passing it on. */
  board: v.optional(BoardSchema),
  signature: v.optional(Words),
  keysId: v.optional(Id),
  role: v.picklist(['player', 'watcher']),
  characterId: v.optional(Id),
  /** Those that the phone had when it joined. Without a seat, a new one takes it with no tap. */
  passedOver: v.optional(rows(Id)),
  hasLeft: Flag,
  /** The board's turn, if the player has gone on past it without the referee, and its revision. */
  ahead: v.optional(v.object({ turnId: Id, rev: Count })),
  /** The revision of a later report that another phone wrote. */
  rival: v.optional(Count),
});

/** `rev` is what this phone's revisions count on from. */
const KeysSchema = v.object({ id: Id, rev: Count, public: Key, private: Key });

export const SHARING_SCHEMAS = {
  keys: KeysSchema,
  hosts: HostSchema,
  guests: GuestSchema,
  incoming: IncomingSchema,
  answers: AnswerSchema,
  boards: JoinedSchema,
  deeds: DeedSchema,
};
