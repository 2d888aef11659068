import type { Status } from '../../rules/core/shapes';
import type { Posture } from '../../rules/cyberpunk/hex/turn';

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
