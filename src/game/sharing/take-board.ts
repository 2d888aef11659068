// A board from a referee whom this phone has joined, and all that follows from it.

import type { Condition } from '../../rules/contracts/state';
import type { Done } from '../apply';
import { addPoints } from '../commands/characters';
import type { Draft } from '../draft';
import { type Difference, differences, withActorCondition, woundFacts } from '../links/differences';
import { Refusal, required } from '../refusal';
import { playersScene } from '../scenes';
import { activeCharacter, conditionOf, type Snapshot } from '../snapshot';
import {
  type Board,
  type Deed,
  deedsAt,
  type Incoming,
  incomingAt,
  isPending,
  type Joined,
} from './board';
import { type Change, inverse, NO_CHANGE, withChange } from './change';
import { likelySame } from './deeds';
import { isRivals, tagOf, takeOverFrom } from './editions';
import { about, OLD_BOARD, playAs, suits, takeRules } from './join';

/** More than a report names. Older ones go, so that a long campaign weighs no more than a night. */
const DEEDS_KEPT = 40;

/** The referee has done as much, in going on. */
const GOING_ON = ['next', 'pass', 'initiative'];

interface Arrival {
  board: Board;
  signature?: string | undefined;
  /** The player opened it as a link, and so wants it on show. */
  isOpened?: boolean;
}

/** Its signature has been checked against the referee's key. */
export function takeBoard(draft: Draft, { board, signature, isOpened }: Arrival): Done | undefined {
  const joined = required(draft.now.boards.get(board.id));
  if (board.rev < (joined.board?.rev ?? 0)) throw new Refusal(OLD_BOARD);
  draft.noteLatest('boards', { ...joined, board, signature });
  if (isOpened) draft.setPhone({ fight: board.id });
  const hasSwitched = takeRules(draft, board.id);

  const { heard } = board.players.find(({ id }) => id === joined.characterId) ?? {};
  if (heard) noteRival(draft, { id: board.id, edition: heard });
  const switched = { name: `Took the rules of ${board.name}`, ...about(draft.now, board.id) };
  return catchUp(draft, board.id) ?? (hasSwitched ? switched : undefined);
}

/** Where a report for this character was seen, whoever wrote it. */
export function noteRival(
  draft: Draft,
  { id, edition }: { id: string; edition: { rev: number; writer?: string | undefined } },
): undefined {
  const joined = required(draft.now.boards.get(id));
  if (!joined.keysId || !isRivals(draft.now, joined.keysId, edition)) return;
  draft.noteLatest('boards', { ...joined, rival: Math.max(joined.rival ?? 0, edition.rev) });
}

/** Brings the character into step with the board that the phone holds. Doing it again does nothing. */
export function catchUp(draft: Draft, id: string): Done | undefined {
  const joined = required(draft.now.boards.get(id));
  const { board, role, hasLeft, rival } = joined;
  if (!board || role === 'watcher' || hasLeft || rival) return undefined;
  const chosen = draft.now.characters.get(joined.characterId ?? '');
  if (!chosen || !suits(board, chosen)) {
    const active = activeCharacter(draft.now);
    const isNew = active?.kind === 'player' && !joined.passedOver?.includes(active.id);
    const isReady = isNew && suits(board, active);
    return isReady ? playAs(draft, { id, characterId: active.id }) : undefined;
  }
  if (isOthersSeat(joined)) return undefined;

  const lines = [
    ...deedsAt(draft.now, joined).flatMap((deed) => hearAnswer(draft, board, deed)),
    ...incomingAt(draft.now, joined)
      .filter((one) => one.change && !likelySame(draft.now, joined, one))
      .flatMap((one) => takeChange(draft, joined, one)),
  ];
  forgetOldDeeds(draft, joined);
  const [name, ...details] = lines;
  return name ? { name, details, workings: [], ...about(draft.now, id) } : undefined;
}

/** The seat is bound to another phone's key, until the referee moves it. */
export function isOthersSeat({ board, characterId, keysId = '' }: Joined): boolean {
  const writer = board?.players.find(({ id }) => id === characterId)?.heard?.writer;
  return writer !== undefined && !writer.startsWith(tagOf(keysId));
}

/** Returns what to tell the player, where the answer is not what they had counted on. */
function hearAnswer(draft: Draft, board: Board, deed: Deed): string[] {
  const answerTo = (sought: string | undefined): Board['answers'][number] | undefined =>
    board.answers.find(({ id }) => id === sought);
  const answer = answerTo(deed.id) ?? answerTo(deed.incomingId);
  if (!answer || answer.verdict === deed.verdict) return [];
  const { verdict, why } = answer;
  const stands = verdict === 'done' || verdict === 'lapsed';
  // Wounds are the player's to undo. What they did to others is not, once the referee has it.
  const isUndone = deed.isUndone && !(verdict === 'done' && deed.doing?.replay);
  const counts = stands && !isUndone;
  const heard = { ...deed, verdict, why, isUndone, counts };
  if (counts === deed.counts) {
    draft.note('deeds', heard);
    if (verdict !== 'lapsed' || !isLost(board, deed)) return [];
    return [`Not done: ${deed.doing?.said}`, 'The referee had gone on without it.'];
  }

  draft.put('deeds', heard);
  applyChange(draft, deed.actorId, counts ? deed.change : inverse(deed.change));
  const { points } = deed.change;
  const what = deed.doing?.said ?? (points ? `${points} IP` : 'a change to your wounds');
  if (counts) return [`The referee has counted it after all: ${what}`];
  if (verdict === 'withdrawn') return [`The referee took back: ${what}`];
  return [`Not done: ${what}`, ...(why ? [why] : [])];
}

/** Nothing is left of it, as of a hold. A reload stands, and so does a move that the referee has made. */
function isLost(board: Board, { doing, actorId, isUndone, change }: Deed): boolean {
  if (isUndone || board.stage !== 'fighting' || doing?.fightId !== board.fightId) return false;
  const from = doing.from.token?.hex;
  if (doing.token?.hex !== from) return board.map?.tokens[actorId]?.hex === from;
  const isOnlyInTheTurn = doing.replay !== undefined && Object.keys(change.after).length === 0;
  return isOnlyInTheTurn && !GOING_ON.includes(doing.actionId);
}

function applyChange(draft: Draft, id: string, change: Change): void {
  draft.put('conditions', { id, state: withChange(conditionOf(draft.now, id).state, change) });
  addPoints(draft, id, change.points);
}

function takeChange(draft: Draft, joined: Joined, incoming: Incoming): string {
  const { change = NO_CHANGE, targetId, words } = incoming;
  draft.putLatest('deeds', { ...receiptFor(draft, joined, incoming), change });
  applyChange(draft, targetId, change);
  return `From the referee: ${words}`;
}

function receiptFor(draft: Draft, joined: Joined, incoming: Incoming): Omit<Deed, 'rev'> {
  const where = { boardId: joined.id, actorId: incoming.targetId, incomingId: incoming.id };
  return { id: draft.newId(), ...where, change: NO_CHANGE, counts: true };
}

/** The player's answer to whether something is the hit that they have entered by hand. */
export function matchIncoming(
  draft: Draft,
  { id, incomingId, isSame }: { id: string; incomingId: string; isSame: boolean },
): Done {
  const joined = required(draft.now.boards.get(id));
  const incoming = required(incomingAt(draft.now, joined).find((one) => one.id === incomingId));
  if (!isSame) return { name: takeChange(draft, joined, incoming), ...about(draft.now, id) };
  const sameAs = required(likelySame(draft.now, joined, incoming)).id;
  draft.putLatest('deeds', { ...receiptFor(draft, joined, incoming), sameAs });
  return { name: `Already marked: ${incoming.words}`, ...about(draft.now, id) };
}

function forgetOldDeeds(draft: Draft, joined: Joined): void {
  const { incoming, turnId } = required(joined.board);
  const isNeeded = (deed: Deed): boolean =>
    incoming.some(({ id, inPlaceOf = id }) => [id, inPlaceOf].includes(deed.incomingId ?? '')) ||
    (isPending(deed) && (deed.incomingId !== undefined || deed.doing?.turnId === turnId));
  for (const deed of deedsAt(draft.now, joined).slice(0, -DEEDS_KEPT)) {
    if (!isNeeded(deed)) draft.forget('deeds', deed.id);
  }
}

/** The character's condition with the referee's tally of its wounds, and how that differs. */
export function tallyAt(
  snapshot: Snapshot,
  { board, characterId = '' }: Joined,
): { theirs: Condition; differences: Difference[] } | undefined {
  const scene = playersScene(snapshot, characterId, undefined);
  const seat = board?.players.find(({ id }) => id === characterId);
  if (!board || !scene || !seat) return undefined;
  const { condition } = scene.actor;
  const { [board.table.damage]: _own, ...underOtherRules } = condition.wounds;
  const theirs = { ...condition, wounds: { ...underOtherRules, ...seat.wounds } };
  const after = woundFacts(withActorCondition(scene, theirs));
  return { theirs, differences: differences(woundFacts(scene), after) };
}

/** Makes this the phone that speaks for the character, with its own wounds or the referee's. */
export function takeOverSeat(
  draft: Draft,
  { id, keep }: { id: string; keep: 'mine' | 'theirs' },
): Done | undefined {
  const joined = required(draft.now.boards.get(id));
  takeOverFrom(draft, joined.keysId ?? '', joined.rival);
  draft.noteLatest('boards', { ...joined, rival: undefined });
  const tally = keep === 'theirs' ? tallyAt(draft.now, joined) : undefined;
  if (!tally) return undefined;

  // IP are no part of the tally.
  for (const { targetId, change } of incomingAt(draft.now, joined)) {
    addPoints(draft, targetId, change?.points);
  }
  // The tally already holds what the referee has changed, and none of this phone's own wounds.
  for (const deed of deedsAt(draft.now, joined).filter(({ doing }) => !doing?.replay)) {
    draft.remove('deeds', deed.id);
  }
  for (const incoming of incomingAt(draft.now, joined).filter(({ change }) => change)) {
    const change = incoming.change ?? NO_CHANGE;
    draft.putLatest('deeds', { ...receiptFor(draft, joined, incoming), change });
  }
  draft.put('conditions', { id: joined.characterId ?? '', state: tally.theirs });
  return { name: 'Took the referee’s tally', ...about(draft.now, id) };
}
