// The party in its order of play, and the NPCs in sight.
import type { VNode } from 'preact';
import type { Board, PlayerSeat } from '../../game/sharing/board';
import { effectNames } from '../../game/sharing/words';
import { listed } from '../../rules/core/shapes';
import { Badge } from '../parts/Badge';
import { MiniTrack } from '../parts/MiniTrack';
import { type Gang, gangsOf } from './gangs';
import { useFitted } from './useFitted';

const STATES = { up: 'up', out: 'down', dead: 'dead' };

export function Seats({ board }: { board: Board }): VNode {
  const names = [...board.players, ...board.npcs].map(({ name }) => name);
  return (
    <div class="screen-seats" ref={useFitted()}>
      <ul class="party" aria-label="Party">
        {board.players.map((seat) => (
          <PlayerRow key={seat.id} board={board} seat={seat} among={names} />
        ))}
      </ul>
      <ul class="gangs" aria-label="NPCs">
        {gangsOf(board.npcs).map((gang) => (
          <GangRow key={gang.ids[0]} board={board} gang={gang} among={names} />
        ))}
      </ul>
    </div>
  );
}

interface RowProps {
  board: Board;
  among: string[];
}

function PlayerRow({ board, seat, among }: RowProps & { seat: PlayerSeat }): VNode {
  const { id, name, down, status, note, owes, posture, harm } = seat;
  const isHit = board.incoming.some(({ targetId, shot }) => targetId === id && shot);
  const doing = !down && listed(owes ? 'to roll' : note, posture);
  return (
    <li class={rowClass(board, [id], down)}>
      <Badge name={name} side="player" isDown={down !== undefined} among={among} />
      <p>
        <b>{name}</b>{' '}
        <span>{listed(isHit && 'hit waiting', status, ...effectNames(seat), doing)}</span>
      </p>
      {harm && <MiniTrack {...harm} />}
    </li>
  );
}

function GangRow({ board, gang, among }: RowProps & { gang: Gang }): VNode {
  const { ids, name, stem, down, effects } = gang;
  return (
    <li class={rowClass(board, ids, down)}>
      <Badge
        name={ids.length > 1 ? stem : name}
        side="npc"
        isDown={down !== undefined}
        among={among}
      />
      <p>
        <b>{name}</b>
        {effects.length > 0 && <span> {listed(...effects)}</span>}
      </p>{' '}
      <span>{STATES[down ?? 'up']}</span>
    </li>
  );
}

function rowClass({ now }: Board, ids: string[], down: Gang['down']): string {
  return `${ids.some((id) => now.includes(id)) ? 'now' : ''} ${down ? 'down' : ''}`;
}
