// What a player tells the referee.

import * as v from 'valibot';
import { Count, Id, Name, rows } from '../../rules/core/schema';
import { MAX_ROWS } from '../../rules/core/stored';
import { ConditionSchema } from '../../rules/schemas';
import { fighterWith } from '../scenes';
import { floorOf, revisionOf, type Snapshot } from '../snapshot';
import { deedsAt, isPending, type Joined } from './board';
import { CombatNumbersSchema } from './combat-numbers';
import { writerOf } from './editions';
import { EditionSchema, ReportedDeedSchema } from './schemas';

/** Answered deeds that a report still names, so that it hears if the referee undoes one. */
const DEEDS_RECALLED = 20;

/** It has the character's id. */
export const ReportSchema = v.object({
  id: Id,
  ...EditionSchema.entries,
  /** This phone has taken over from every report up to this one. */
  above: v.optional(Count),
  name: Name,
  /** Whom it is for, and the encounter of the latest board that the player has. */
  boardId: Id,
  fightId: Id,
  /** Who wrote that board, and since which revision. */
  boardBy: v.optional(EditionSchema),
  hasLeft: v.boolean(),
  condition: ConditionSchema,
  sheet: CombatNumbersSchema,
  deeds: rows(ReportedDeedSchema),
});

export type Report = v.InferOutput<typeof ReportSchema>;

/** Undefined until there is both a board and a character. */
export function reportOf(snapshot: Snapshot, joined: Joined): Report | undefined {
  const { board, characterId = '', keysId } = joined;
  const fighter = fighterWith(snapshot, characterId);
  if (!board || !fighter || snapshot.characters.get(characterId)?.tableId !== board.table.id) {
    return undefined;
  }
  const all = deedsAt(snapshot, joined);
  const deeds = all
    .filter((deed, index) => isPending(deed) || index >= all.length - DEEDS_RECALLED)
    .map((deed) => (isPending(deed) ? deed : { ...deed, doing: undefined }));
  return v.parse(ReportSchema, {
    ...fighter,
    rev: revisionOf(snapshot),
    writer: writerOf(snapshot, keysId),
    above: floorOf(snapshot),
    boardId: joined.id,
    fightId: board.fightId,
    boardBy: board,
    hasLeft: joined.hasLeft ?? false,
    deeds: deeds.slice(-MAX_ROWS),
  } satisfies Report);
}

/** Two that differ only in their numbers say the same, and the second need not be sent. */
export function gistOf(record: { rev: number; boardBy?: Report['boardBy'] }): string {
  return JSON.stringify({ ...record, rev: 0, boardBy: record.boardBy?.writer });
}
