import type { VNode } from 'preact';
import type { Board, NpcSeat } from '../../game/links/board';
import { listed } from '../../rules/core/shapes';
import '../fight/fight.css';

export const NPC_STATES = { up: 'Up', out: 'Down', dead: 'Dead' };

/** The players in their order of play, and then the NPCs in sight. */
export function BoardRoster({ board, ownId }: { board: Board; ownId?: string | undefined }): VNode {
  return (
    <ol class="roster">
      {board.players.map((seat) => {
        const isNext = board.next.includes(seat.id);
        const facts = [
          seat.id === ownId && 'You',
          isNext && 'Next player',
          !seat.down && seat.note,
          seat.status,
        ];
        return (
          <SeatRow
            key={seat.id}
            seat={seat}
            look={isNext ? 'now' : ''}
            place={seat.place}
            facts={facts}
          />
        );
      })}
      {board.npcs.map((seat) => (
        <SeatRow
          key={seat.id}
          seat={seat}
          look="npc"
          place=""
          facts={['NPC', NPC_STATES[seat.down ?? 'up'], seat.posture]}
        />
      ))}
    </ol>
  );
}

interface RowProps {
  seat: NpcSeat;
  look: string;
  place: string;
  facts: (string | false | undefined)[];
}

function SeatRow({ seat, look, place, facts }: RowProps): VNode {
  return (
    <li class={`seat public ${look} ${seat.down ? 'down' : ''}`}>
      {place && <b class="place">{place} </b>}
      <span class="item">
        <b>{seat.name}</b> <span class="note">{listed(...facts)}</span>
      </span>
    </li>
  );
}
