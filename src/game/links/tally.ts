// A joined player's sheet, beside the referee's tally of it.

import type { Scene } from '../../rules/contracts/scene';
import type { Condition } from '../../rules/contracts/state';
import type { Done } from '../apply';
import type { Draft } from '../draft';
import { required } from '../refusal';
import { playersScene } from '../scenes';
import type { Snapshot } from '../snapshot';
import { type JoinedBoard, ownSeat, type PlayerSeat } from './board';
import { type Difference, differences, withActorCondition, woundFacts } from './differences';
import { goAbove, UNKNOWN_STAMP } from './versions';

export interface Tally {
  scene: Scene;
  /** Undefined until the referee has seated the character, or a stand-in of its name. */
  seat: PlayerSeat | undefined;
  /** The character's condition with the referee's wounds, and how that differs from the sheet. */
  theirs: Condition;
  differences: Difference[];
  /** The revisions of the last report that this phone sent, and that the referee took in. */
  sent: number;
  heard: number;
  /** The tally differs, and rests on a report that this phone did not write. */
  isContested: boolean;
}

/** Undefined for one who only watches. */
export function tallyOf(snapshot: Snapshot, board: JoinedBoard): Tally | undefined {
  const scene = playersScene(snapshot, board.own.characterId ?? '', board);
  if (!scene) return undefined;
  const { condition, id } = scene.actor;
  const seat = ownSeat(board, scene.actor);

  const rules = board.table.damage;
  const { [rules]: _own, ...underOtherRules } = condition.wounds;
  const theirs = seat
    ? { ...condition, wounds: { ...underOtherRules, ...seat.wounds } }
    : condition;
  const found = differences(woundFacts(scene), woundFacts(withActorCondition(scene, theirs)));
  const sent = snapshot.sent.get(id)?.rev ?? 0;
  const heard = seat?.heard ?? 0;
  const isContested = heard > sent && found.length > 0;
  return { scene, seat, theirs, differences: found, sent, heard, isContested };
}

/** The only way from a board to a player's wounds: the player's own tap. */
export function takeTally(draft: Draft, { boardId }: { boardId: string }): Done {
  const board = required(draft.now.boards.get(boardId));
  const { scene, theirs } = settle(draft, board);
  const { id, name } = scene.actor;
  draft.put('conditions', { id, state: theirs });
  draft.put('boards', { ...board, own: { ...board.own, tallyTaken: board.rev } });
  return { name: 'Took the referee’s tally', who: name, fighterId: id, owners: [boardId] };
}

export function keepOwnWounds(draft: Draft, { boardId }: { boardId: string }): undefined {
  settle(draft, required(draft.now.boards.get(boardId)));
}

/** Either answer makes this phone the one that speaks for the character. */
function settle(draft: Draft, board: JoinedBoard): Tally {
  const tally = required(tallyOf(draft.now, board));
  if (tally.heard > tally.sent) {
    goAbove(draft, { seen: { id: tally.scene.actor.id, rev: tally.heard, stamp: UNKNOWN_STAMP } });
  }
  return tally;
}
