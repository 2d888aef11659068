import type { VNode } from 'preact';
import type { Board, NpcSeat } from '../../game/sharing/board';
import { ownSeat } from '../../game/sharing/board';
import type { Scene } from '../../rules/contracts/scene';
import { lazy } from '../app/lazy';
import { useSnapshot } from '../app/phone';
import { moverOf } from '../map/mover';
import type { Piece } from '../map/piece';
import { NPC_STATES } from './BoardRoster';

const MapView = lazy(async () => (await import('../map/MapView')).MapView);

/** The referee's map. A player moves their own token on it, and one who watches moves none. */
export function BoardMap({
  board,
  scene,
}: {
  board: Board;
  scene: Scene | undefined;
}): VNode | null {
  const snapshot = useSnapshot();
  if (!board.map) return null;
  const pieces = piecesOn(board);
  const map = scene?.map;
  if (!scene || !map) return <MapView map={board.map} pieces={pieces} />;

  const { actor, damage, table } = scene;
  const seat = ownSeat(board, actor);
  const own: Piece = {
    id: actor.id,
    name: actor.name,
    side: 'player',
    status: damage.status(actor, table),
    posture: actor.place.hex?.posture,
  };
  return (
    <MapView
      map={map}
      pieces={[own, ...pieces.filter(({ id }) => id !== seat?.id)]}
      mover={{ ...moverOf(snapshot, scene), hasBanner: true }}
    />
  );
}

export function piecesOn({ players, npcs }: Board): Piece[] {
  return [
    ...players.map((seat) => pieceOf(seat, 'player', seat.status)),
    ...npcs.map((seat) => pieceOf(seat, 'npc', NPC_STATES[seat.down ?? 'up'])),
  ];
}

function pieceOf({ id, name, down, posture }: NpcSeat, side: Piece['side'], label: string): Piece {
  return { id, name, side, posture, status: { state: down ?? 'unhurt', label } };
}
