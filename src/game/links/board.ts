import * as v from 'valibot';
import { Count, Id, Name, rows } from '../../rules/core/schema';
import { PostureSchema } from '../../rules/cyberpunk/order/hex/stored';
import { BattlefieldSchema, TokenSchema } from '../../rules/map/battlefield';
import { PlaceSchema, playable, TableSchema, WoundsSchema } from '../../rules/schemas';
import { EncounterSchema } from '../encounter';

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
export const JoinedBoardSchema = v.object({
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

export type JoinedBoard = v.InferOutput<typeof JoinedBoardSchema>;
export type Board = v.InferOutput<typeof BoardSchema>;
export type NpcSeat = v.InferOutput<typeof NpcSeatSchema>;
export type PlayerSeat = v.InferOutput<typeof PlayerSeatSchema>;

export function refereesBoard({ own: _own, ...board }: JoinedBoard): Board {
  return board;
}

interface Named {
  id: string;
  name: string;
}

/** The one with this id, or else a stand-in of the same name. */
export function sameOrNamesake<One extends Named>(among: One[], sought: Named): One | undefined {
  const plain = ({ name }: Named): string => name.trim().toLowerCase();
  return (
    among.find(({ id }) => id === sought.id) ?? among.find((one) => plain(one) === plain(sought))
  );
}

/** A seat that another player has reported for is theirs, whatever its name. */
export function ownSeat(board: Board, character: Named): PlayerSeat | undefined {
  const open = board.players.filter(({ id, heard }) => id === character.id || !heard);
  return sameOrNamesake(open, character);
}
