// A board of one of this phone's own encounters, come back in a link.

import { type Fighter, withCondition } from '../../rules/contracts/fighter';
import { withToken } from '../../rules/map/placing';
import type { Done } from '../apply';
import type { Draft } from '../draft';
import { putFightState, type Refereed, refereed } from '../scenes';
import type { Snapshot } from '../snapshot';
import { type FightState, inNewTurn } from '../turns';
import type { Board } from './board';
import { type Difference, differences, type Facts, woundFacts } from './differences';
import { goAbove, isForeign, type LinkStanding, versionOf } from './versions';

export interface OwnBoardPreview {
  /** `newer` is a board that this phone did not make: it was restored, or is not the only one. */
  standing: LinkStanding;
  differences: Difference[];
}

export function previewOwnBoard(snapshot: Snapshot, board: Board): OwnBoardPreview {
  const sent = snapshot.sent.get(board.id);
  if (!isForeign(versionOf(board), sent)) {
    return { standing: board.rev === sent?.rev ? 'same' : 'older', differences: [] };
  }
  const { encounter, fight } = refereed(snapshot, board.id);
  const facts = (progress: FightState): Facts =>
    new Map([
      ['Turn', `${progress.encounter.clock.turn}`],
      ...progress.fighters.flatMap((actor) =>
        [...woundFacts({ ...fight, actor })].map(
          ([label, text]) => [`${actor.name}: ${label}`, text] as const,
        ),
      ),
    ]);
  const before = facts({ encounter, fighters: fight.fighters });
  const after = facts(caughtUp({ encounter, fight }, board));
  return { standing: 'newer', differences: differences(before, after) };
}

export function settleOwnBoard(
  draft: Draft,
  { board, keep }: { board: Board; keep: 'mine' | 'theirs' },
): Done | undefined {
  goAbove(draft, { seen: versionOf(board) });
  draft.setPhone({ fight: board.id });
  if (keep === 'mine') return undefined;
  putFightState(draft, caughtUp(refereed(draft.now, board.id), board));
  return { name: `Caught up with ${board.name}`, encounterId: board.id };
}

/** All that a board can give back: the turn, the guests' tallies and where everyone stands. */
function caughtUp({ encounter, fight }: Refereed, board: Board): FightState {
  const isSameTurn = board.turn === encounter.clock.turn;
  const catchUp = (fighter: Fighter): Fighter => {
    const moved = isSameTurn ? fighter : inNewTurn({ ...fight, actor: fighter });
    const seat = board.players.find(({ id }) => id === fighter.id);
    if (!seat || fighter.kind !== 'guest') return moved;
    const { [board.table.damage]: _old, ...underOtherRules } = fighter.condition.wounds;
    return withCondition(moved, { wounds: { ...underOtherRules, ...seat.wounds } });
  };

  let { map } = encounter;
  for (const { id } of encounter.seats) {
    const token = board.map?.tokens[id];
    if (map && token) map = withToken(map, id, token);
  }
  const hasBegun = encounter.stage === 'preparing' && board.stage !== 'preparing';
  return {
    encounter: {
      ...encounter,
      stage: hasBegun ? 'fighting' : encounter.stage,
      clock: isSameTurn ? encounter.clock : { turn: board.turn },
      map,
    },
    fighters: fight.fighters.map(catchUp),
  };
}
