// A board of this phone's own table that it did not write: it was restored, or is not the only one.

import type { Fighter } from '../../rules/contracts/fighter';
import { withToken } from '../../rules/map/placing';
import type { Done } from '../apply';
import type { Draft } from '../draft';
import { turnIdOf } from '../encounter';
import { type Difference, differences, type Facts } from '../links/differences';
import { required } from '../refusal';
import { putFightState, type Refereed, refereed } from '../scenes';
import type { Snapshot } from '../snapshot';
import { type FightState, inNewTurn } from '../turns';
import type { Board } from './board';
import { type Edition, isRivals, takeOverFrom } from './editions';
import { hostOf } from './hosting';

export function noteRivalBoard(
  draft: Draft,
  { edition, board }: { edition: Edition; board?: Board | undefined },
): undefined {
  const host = hostOf(draft.now);
  if (!host || !isRivals(draft.now, host.id, edition)) return;
  const rev = Math.max(host.rival?.rev ?? 0, edition.rev);
  draft.noteLatest('hosts', { ...host, rival: { rev, board: board ?? host.rival?.board } });
}

/** What catching up with it would change. Undefined where its encounter is not on this phone. */
export function catchingUp(snapshot: Snapshot, board: Board): Difference[] | undefined {
  if (!snapshot.encounters.has(board.fightId)) return undefined;
  const own = refereed(snapshot, board.fightId);
  const facts = ({ encounter }: FightState): Facts =>
    new Map([['Turn', `${encounter.clock.turn}`]]);
  return differences(facts({ ...own, fighters: [] }), facts(caughtUp(own, board)));
}

/** Makes this the phone that runs the table. With a board, it also goes on from that one's turn. */
export function takeOverTable(
  draft: Draft,
  { board }: { board?: Board | undefined },
): Done | undefined {
  const host = hostOf(draft.now);
  if (host) {
    takeOverFrom(draft, host.id, host.rival?.rev);
    draft.noteLatest('hosts', { ...host, rival: undefined });
  }
  if (!board) return undefined;
  required(draft.now.encounters.get(board.fightId));
  draft.setPhone({ fight: board.fightId });
  putFightState(draft, caughtUp(refereed(draft.now, board.fightId), board));
  return { name: `Caught up with ${board.name}`, encounterId: board.fightId };
}

/** All that a board can give back: the turn, the players' places and where everyone stands. */
function caughtUp({ encounter, fight }: Refereed, board: Board): FightState {
  const isSameTurn = board.turnId === turnIdOf(encounter);
  const catchUp = (fighter: Fighter): Fighter => {
    const seat = board.players.find(({ id }) => id === fighter.id);
    const moved = isSameTurn ? fighter : inNewTurn({ ...fight, actor: fighter });
    return { ...fighter, place: seat?.place ?? moved.place };
  };

  let { map } = encounter;
  for (const { id } of encounter.seats) {
    const token = board.map?.tokens[id];
    if (map && token) map = withToken(map, id, token);
  }
  const hasBegun = encounter.stage === 'preparing' && board.stage !== 'preparing';
  const stage = hasBegun ? 'fighting' : encounter.stage;
  return {
    encounter: { ...encounter, stage, clock: board.clock, turnId: board.turnId, map },
    fighters: fight.fighters.map(catchUp),
  };
}
