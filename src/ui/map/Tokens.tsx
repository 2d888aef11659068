import type { VNode } from 'preact';
import type { Status } from '../../rules/core/shapes';
import type { Posture } from '../../rules/cyberpunk/order/hex/stored';
import type { Battlefield } from '../../rules/map/battlefield';
import { initials } from '../parts/initials';
import { centreOf } from './layout';
import { type Piece, type Placed, placed } from './piece';

const CONDITION_BADGES: Record<Status['state'], string> = {
  unhurt: '',
  hurt: '!',
  out: 'z',
  dead: '×',
};
const POSTURE_BADGES: Record<Posture, string> = { standing: '', kneeling: 'K', prone: 'P' };
const SHARED = { scale: 0.62, offset: 12 };

interface TokensProps {
  map: Battlefield;
  pieces: Piece[];
  selected: string | undefined;
}

export function Tokens({ map, pieces, selected }: TokensProps): VNode {
  const all = placed(map, pieces);
  const names = all.map(({ name }) => name);
  return (
    <g>
      {all.map((piece) => (
        <g key={piece.id} transform={placement(map, piece, all)}>
          <TokenFace
            piece={piece}
            label={initials(piece.name, names)}
            isSelected={piece.id === selected}
          />
        </g>
      ))}
    </g>
  );
}

/** Those who share a hex are drawn smaller, in a ring. */
function placement(map: Battlefield, piece: Placed, all: Placed[]): string {
  const { x, y } = centreOf(map, piece.hex);
  const sharing = all.filter(({ hex }) => hex === piece.hex);
  if (sharing.length === 1) return `translate(${x} ${y})`;
  const angle = (2 * Math.PI * sharing.indexOf(piece)) / sharing.length;
  const across = x - SHARED.offset * Math.cos(angle);
  const down = y - SHARED.offset * Math.sin(angle);
  return `translate(${across} ${down}) scale(${SHARED.scale})`;
}

interface FaceProps {
  piece: Placed;
  label: string;
  isSelected: boolean;
}

/** Players are round and NPCs square. The point shows the facing. */
function TokenFace({ piece, label, isSelected }: FaceProps): VNode {
  const { side, status, posture = 'standing' } = piece;
  const classes = ['map-token', `map-${side}`, `map-${status.state}`, piece.hidden && 'map-hidden'];
  return (
    <g class={classes.filter(Boolean).join(' ')}>
      {isSelected && <circle class="map-halo" r={22} />}
      <path class="map-body" d="M10-9L26 0 10 9z" transform={`rotate(${piece.facing * 60 - 60})`} />
      <rect class="map-body" x={-15} y={-15} width={30} height={30} rx={side === 'npc' ? 8 : 15} />
      <text>{label}</text>
      <Badge kind="condition" x={13} text={CONDITION_BADGES[status.state]} />
      <Badge kind="posture" x={-13} text={POSTURE_BADGES[posture]} />
    </g>
  );
}

function Badge({ kind, x, text }: { kind: string; x: number; text: string }): VNode | null {
  if (text === '') return null;
  return (
    <g class={`map-badge map-${kind}`} transform={`translate(${x} -14)`}>
      <circle r={7.5} />
      <text>{text}</text>
    </g>
  );
}
