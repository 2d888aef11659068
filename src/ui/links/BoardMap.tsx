import type { VNode } from 'preact';
import type { NpcSeat } from '../../encounter/board';
import type { JoinedBoard } from '../../exchange/link-records';
import type { Tally } from '../../store/links/tally';
import { perform } from '../../store/perform';
import { remembered } from '../../store/remembered';
import { lazy } from '../app/lazy';
import { actionPath, go } from '../app/route';
import { run } from '../app/run';
import { useLive } from '../app/useLive';
import type { Mover } from '../map/MapView';
import type { Piece } from '../map/piece';
import { NPC_STATES } from './BoardRoster';

const MapView = lazy(async () => (await import('../map/MapView')).MapView);

/** The referee's map. A player moves their own token on it, and one who watches moves none. */
export function BoardMap({
  board,
  tally,
}: {
  board: JoinedBoard;
  tally: Tally | undefined;
}): VNode | null {
  const memory = useLive(
    (reader) => remembered(reader, board.own.characterId ?? '', 'attack'),
    board.own.characterId,
  );
  if (!board.map) return null;
  const pieces = [
    ...board.players.map((seat) => pieceOf(seat, 'player', seat.status)),
    ...board.npcs.map((seat) => pieceOf(seat, 'npc', NPC_STATES[seat.down ?? 'up'])),
  ];
  const map = tally?.scene.map;
  if (!tally || !map) return <MapView map={board.map} pieces={pieces} />;

  const { scene, seat } = tally;
  const { actor, damage, table } = scene;
  const own: Piece = {
    id: actor.id,
    name: actor.name,
    side: 'player',
    status: damage.status(actor, table),
    posture: actor.condition.turn.hex?.posture,
  };
  const mover: Mover = {
    scene,
    remembered: memory,
    act: (actionId, values) => run(perform({ actorId: actor.id, actionId, values })),
    open: (actionId, values) => go(actionPath(actor.id, actionId, values)),
  };
  return (
    <MapView
      map={map}
      pieces={[own, ...pieces.filter(({ id }) => id !== seat?.id)]}
      mover={mover}
    />
  );
}

function pieceOf({ id, name, down, posture }: NpcSeat, side: Piece['side'], label: string): Piece {
  return { id, name, side, posture, status: { state: down ?? 'unhurt', label } };
}
