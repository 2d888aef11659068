// A joined player's sheet, beside the referee's tally of it.
import { ownSeat, type PlayerSeat } from '../../encounter/board';
import {
  type Difference,
  differences,
  withActorCondition,
  woundFacts,
} from '../../encounter/differences';
import type { JoinedBoard } from '../../exchange/link-records';
import { UNKNOWN_STAMP } from '../../exchange/links/merge';
import type { Condition } from '../../rules/condition';
import type { Scene } from '../../rules/scene';
import type { Gesture } from '../commit';
import type { Reader } from '../reader';
import { Refusal } from '../refusal';
import { readSituation } from '../scenes';
import { noteSent } from './versions';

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
export async function readTally(reader: Reader, board: JoinedBoard): Promise<Tally | undefined> {
  const { characterId } = board.own;
  const scene = characterId && (await readSituation(reader, characterId))?.scene;
  if (!scene) return undefined;
  const { condition, id } = scene.actor;
  const seat = ownSeat(board, scene.actor);

  const rules = board.table.damage;
  const { [rules]: _own, ...underOtherRules } = condition.wounds;
  const theirs = seat
    ? { ...condition, wounds: { ...underOtherRules, ...seat.wounds } }
    : condition;
  const found = differences(woundFacts(scene), woundFacts(withActorCondition(scene, theirs)));
  const sent = (await reader.get('sent', id))?.rev ?? 0;
  const heard = seat?.heard ?? 0;
  const isContested = heard > sent && found.length > 0;
  return { scene, seat, theirs, differences: found, sent, heard, isContested };
}

/** The only way from a board to a player's wounds: the player's own tap. */
export function takeTally(boardId: string): Gesture {
  return async (draft) => {
    const board = await draft.require('boards', boardId);
    const { scene, theirs } = await settle(draft, board);
    const { id, name } = scene.actor;
    draft.put('conditions', { id, rev: 0, state: theirs });
    draft.adopt('boards', { ...board, own: { ...board.own, tallyTaken: board.rev } });
    return { name: 'Took the referee’s tally', who: name, fighterId: id };
  };
}

export function keepOwnWounds(boardId: string): Gesture {
  return async (draft) => {
    await settle(draft, await draft.require('boards', boardId));
    return undefined;
  };
}

/** Either answer makes this phone the one that speaks for the character. */
async function settle(reader: Reader, board: JoinedBoard): Promise<Tally> {
  const tally = await readTally(reader, board);
  if (!tally) throw new Refusal('That character is no longer on this phone.');
  if (tally.heard > tally.sent) {
    await noteSent({ id: tally.scene.actor.id, rev: tally.heard, stamp: UNKNOWN_STAMP });
  }
  return tally;
}
