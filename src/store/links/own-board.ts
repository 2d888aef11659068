// A board of one of this phone's own encounters, come back in a link.
import type { Board } from '../../encounter/board';
import { type Difference, differences, woundFacts } from '../../encounter/differences';
import type { Step } from '../../encounter/turns';
import type { Version } from '../../exchange/link-records';
import { isForeign, type Standing, UNKNOWN_STAMP, versionOf } from '../../exchange/links/merge';
import { withToken } from '../../rules/cyberpunk/hex/battlefield';
import { type Fighter, withCondition } from '../../rules/fighter';
import type { Gesture } from '../commit';
import { putStep } from '../encounters';
import { prefer } from '../preferences';
import type { Reader } from '../reader';
import { type Refereed, readRefereed } from '../scenes';
import { noteSent } from './versions';

export interface OwnBoardPreview {
  /** `newer` is a board that this phone did not make: it was restored, or is not the only one. */
  standing: Standing;
  differences: Difference[];
}

export async function previewOwnBoard(reader: Reader, board: Board): Promise<OwnBoardPreview> {
  const sent = await reader.get('sent', board.id);
  if (!isForeign(versionOf(board), sent)) {
    return { standing: board.rev === sent?.rev ? 'same' : 'older', differences: [] };
  }
  const refereed = await readRefereed(reader, board.id);
  const facts = ({ encounter, fighters }: Step): Map<string, string> =>
    new Map([
      ['Turn', `${encounter.clock.turn}`],
      ...fighters.flatMap((actor) =>
        [...woundFacts({ ...refereed.fight, actor })].map(
          ([label, text]) => [`${actor.name}: ${label}`, text] as const,
        ),
      ),
    ]);
  const before = { encounter: refereed.encounter, fighters: refereed.fight.fighters };
  return {
    standing: 'newer',
    differences: differences(facts(before), facts(caughtUp(refereed, board))),
  };
}

/** Makes this phone's next board go above one that players already have. */
export async function goAbove(reader: Reader, seen: Version): Promise<void> {
  if (!isForeign(seen, await reader.get('sent', seen.id))) return;
  await noteSent({ id: seen.id, rev: seen.rev, stamp: UNKNOWN_STAMP });
}

export function settleOwnBoard(board: Board, keep: 'mine' | 'theirs'): Gesture {
  return async (draft) => {
    await goAbove(draft, versionOf(board));
    await prefer('fight', board.id);
    if (keep === 'mine') return undefined;
    const refereed = await readRefereed(draft, board.id);
    await putStep(draft, refereed.fight, caughtUp(refereed, board));
    return { name: `Caught up with ${board.name}`, encounterId: board.id };
  };
}

/** All that a board can give back: the turn, the guests' tallies and where everyone stands. */
function caughtUp({ encounter, fight }: Refereed, board: Board): Step {
  const isSameTurn = board.turn === encounter.clock.turn;
  const catchUp = (fighter: Fighter): Fighter => {
    const moved = isSameTurn ? fighter : fight.order.newTurn({ ...fight, actor: fighter });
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
