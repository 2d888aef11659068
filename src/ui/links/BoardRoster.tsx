import type { VNode } from 'preact';
import { type Board, type NpcSeat, ownSeat, type PlayerSeat } from '../../game/sharing/board';
import { healthOf } from '../../game/sharing/public-board';
import { effectNames } from '../../game/sharing/words';
import { portraitOf } from '../../game/snapshot';
import type { Scene } from '../../rules/contracts/scene';
import { useSnapshot } from '../app/phone';
import { Seat, type Seated, SeatLine } from '../fight/Seat';

export const NPC_STATES = { up: 'Up', out: 'Down', dead: 'Dead' };

/** The players in their order of play, and then the NPCs in sight. */
export function BoardRoster({ board, own }: { board: Board; own?: Scene | undefined }): VNode {
  const ownId = own && ownSeat(board, own.actor)?.id;
  // This phone knows its own player's wounds before the board does.
  const players = board.players.map((seat) =>
    own && seat.id === ownId ? { ...seat, ...healthOf(own) } : seat,
  );
  return (
    <ol class="roster">
      {players.map((seat) => {
        const facts = [
          seat.id === ownId && 'You',
          board.next.includes(seat.id) && 'Next player',
          !seat.down && seat.note,
          seat.status,
          ...effectNames(seat),
          !seat.heard && seat.id !== ownId && 'on paper',
        ];
        return <SeatRow key={seat.id} board={board} seat={seat} side="player" facts={facts} />;
      })}
      {upFirst(board.npcs).map((seat) => {
        const facts = ['NPC', NPC_STATES[seat.down ?? 'up'], seat.posture, ...effectNames(seat)];
        return <SeatRow key={seat.id} board={board} seat={seat} side="npc" facts={facts} />;
      })}
    </ol>
  );
}

function upFirst(npcs: NpcSeat[]): NpcSeat[] {
  return Object.keys(NPC_STATES).flatMap((state) =>
    npcs.filter(({ down = 'up' }) => down === state),
  );
}

interface RowProps {
  board: Board;
  seat: NpcSeat & Partial<PlayerSeat>;
  side: Seated['side'];
  facts: (string | false | undefined)[];
}

function SeatRow({ board, seat, side, facts }: RowProps): VNode {
  const { id, name, down, harm, rank = '' } = seat;
  const portrait = portraitOf(useSnapshot(), id);
  const seated = { id, name, side, harm, portrait, isDown: down !== undefined };
  const isNow = board.now.includes(id);
  const among = [...board.players, ...board.npcs].map((one) => one.name);
  return (
    <Seat seated={seated} isNow={isNow}>
      <div class="seat-line">
        <SeatLine
          seated={seated}
          place={rank}
          facts={[isNow && 'Acting now', ...facts]}
          among={among}
        />
      </div>
    </Seat>
  );
}
