import type { VNode } from 'preact';
import type { Board, NpcSeat } from '../../game/sharing/board';
import { listed } from '../../rules/core/shapes';
import { Badge } from '../parts/Badge';
import '../fight/fight.css';

export const NPC_STATES = { up: 'Up', out: 'Down', dead: 'Dead' };

/** The players in their order of play, and then the NPCs in sight. */
export function BoardRoster({ board, ownId }: { board: Board; ownId?: string | undefined }): VNode {
  return (
    <ol class="roster">
      {board.players.map((seat) => {
        const facts = [
          seat.id === ownId && 'You',
          board.next.includes(seat.id) && 'Next player',
          !seat.down && seat.note,
          seat.status,
          !seat.heard && 'on paper',
        ];
        return <SeatRow key={seat.id} board={board} seat={seat} place={seat.rank} facts={facts} />;
      })}
      {board.npcs.map((seat) => (
        <SeatRow
          key={seat.id}
          board={board}
          seat={seat}
          facts={['NPC', NPC_STATES[seat.down ?? 'up'], seat.posture]}
        />
      ))}
    </ol>
  );
}

interface RowProps {
  board: Board;
  seat: NpcSeat;
  /** A player's number in the order of play. */
  place?: string;
  facts: (string | false | undefined)[];
}

function SeatRow({ board, seat, place, facts }: RowProps): VNode {
  const isNow = board.now.includes(seat.id);
  const side = place === undefined ? 'npc' : 'player';
  return (
    <li class={`seat public ${side} ${isNow ? 'now' : ''} ${seat.down ? 'down' : ''}`}>
      <b class="place">{place} </b>
      <Badge name={seat.name} side={side} isDown={seat.down !== undefined} />
      <span class="item">
        <b>{seat.name}</b> <span class="note">{listed(isNow && 'Acting now', ...facts)}</span>
      </span>
    </li>
  );
}
