// Which board a big screen shows.
import { openEncounter, type Snapshot } from '../snapshot';
import type { Board, Joined } from './board';
import { type Host, hostOf } from './hosting';
import { publicBoard } from './public-board';

interface OnShow {
  board: Board | undefined;
  table: Host | Joined | undefined;
}

/** The joined table's, or else the referee's own. One that is only being prepared must be shared first. */
export function onShow(snapshot: Snapshot): OnShow {
  const joined = snapshot.boards.get(snapshot.phone.fight ?? '');
  if (joined) return { board: joined.board, table: joined };

  const host = hostOf(snapshot);
  const open = openEncounter(snapshot);
  const shown =
    open?.stage === 'fighting'
      ? { id: host?.id ?? open.id, fightId: open.id, tableId: open.tableId }
      : host;
  return { board: shown && publicBoard(snapshot, shown), table: host };
}
