import { seatOf } from '../../game/encounter';
import type { Refereed } from '../../game/scenes';
import type { Status } from '../../rules/core/shapes';
import { turnOf } from '../../rules/cyberpunk/order/hex/allowance';
import type { Posture } from '../../rules/cyberpunk/order/hex/stored';
import type { Battlefield, Token } from '../../rules/map/battlefield';
import { tokenOf } from '../../rules/map/tokens';

/** Who a token stands for. Its place and facing are on the map. */
export interface Piece {
  id: string;
  name: string;
  side: 'player' | 'npc';
  status: Status;
  /** Standing, unless given. */
  posture?: Posture | undefined;
  /** On the referee's map only. */
  hidden?: boolean | undefined;
}

export type Placed = Piece & Token;

/** Those who are on the map. */
export function placed(map: Battlefield, pieces: Piece[]): Placed[] {
  return pieces.flatMap((piece) => {
    const token = tokenOf(map, piece.id);
    return token ? [{ ...piece, ...token }] : [];
  });
}

/** The referee sees everyone. */
export function piecesOf({ encounter, fight }: Refereed): Piece[] {
  return fight.fighters.map((fighter) => ({
    id: fighter.id,
    name: fighter.name,
    side: fighter.kind === 'npc' ? 'npc' : 'player',
    status: fight.damage.status(fighter, fight.table),
    posture: turnOf(fighter).posture,
    hidden: seatOf(encounter, fighter.id)?.hidden,
  }));
}
