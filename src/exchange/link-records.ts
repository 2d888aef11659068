import * as v from 'valibot';
import { BoardSchema } from '../encounter/board';
import { Count, Id } from '../rules/core/schema';
import { TokenSchema } from '../rules/cyberpunk/hex/battlefield';

/** A referee's board, and this phone's own part in it. */
const JoinedBoardSchema = v.object({
  ...BoardSchema.entries,
  own: v.object({
    /** Undefined for one who only watches. */
    characterId: v.optional(Id),
    left: v.boolean(),
    /** A move that the referee has yet to hear of. */
    token: v.optional(TokenSchema),
    /** The revision of the board whose tally was last copied to the character. */
    tallyTaken: v.optional(Count),
  }),
});

/** Tells one state of a record from another: `stamp` is a checksum of its content. */
const VersionSchema = v.object({ id: Id, rev: Count, stamp: Count });

export const LINK_RECORDS = {
  boards: JoinedBoardSchema,
  /** The latest board of each encounter, and report of each character, to leave this phone. */
  sent: VersionSchema,
  /** The latest report of each character that this phone took in. */
  taken: VersionSchema,
  /** The sent attacks that were resolved. `rev` counts them, for each target. */
  attacks: v.object({ id: Id, rev: Count, targetId: Id }),
};

export type JoinedBoard = v.InferOutput<typeof JoinedBoardSchema>;
export type Version = v.InferOutput<typeof VersionSchema>;
