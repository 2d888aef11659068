import { seatOf } from '../../encounter/encounter';
import type { Status } from '../../rules/core/shapes';
import { turnOf } from '../../rules/cyberpunk/hex/allowance';
import type { Battlefield, Token } from '../../rules/cyberpunk/hex/battlefield';
import { tokenOf } from '../../rules/cyberpunk/hex/tokens';
import type { Posture } from '../../rules/cyberpunk/hex/turn';
import type { Refereed } from '../../store/scenes';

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

/** "Vesper" is Ve, and "Ganger 2" is G2, or Ga2 where there is a "Guard 2" as well. */
export function initials(name: string, everyone: string[]): string {
  const short = abbreviated(name, false);
  const isShared = everyone.some((other) => other !== name && abbreviated(other, false) === short);
  return abbreviated(name, isShared);
}

function abbreviated(name: string, isLong: boolean): string {
  const [first = '?', second = '', third = ''] = name.trim();
  const number = /\s(\d{1,2})$/.exec(name)?.[1];
  if (isLong) return first.toUpperCase() + second + (number ?? third);
  return first.toUpperCase() + (number ?? second);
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
