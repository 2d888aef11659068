// What goes off, and the hexes that it reaches.
import type { Form } from '../../../../core/form';
import { counted, range } from '../../../../core/numbers';
import type { Battlefield } from '../../../../map/battlefield';
import {
  allHexes,
  direction,
  type Hex,
  hexAtPoint,
  hexesBetween,
  pointOf,
  stepped,
} from '../../../../map/grid';
import { sightline } from '../../../../map/sightline';
import { isWall } from '../../../../map/terrain';
import { BLASTS, type BlastKind, STRIP } from '../../../attack/blast-kinds';
import { FACING_CHOICES } from '../posture';

export interface Charge {
  kind: BlastKind;
  /** Litres or kilos; 1 for the rest. */
  amount: number;
  /** Only a claymore's matters. */
  facing: number;
}

const AMOUNT = { min: 0, max: 10, initial: 1, decimals: true };
const AMOUNT_LABELS = { litre: 'Litres', kilo: 'Kilos' };

export function chooseCharge(form: Form): Charge {
  const clears = ['weapon', 'damage', 'delivery', 'amount'];
  const kind = form.choose({ id: 'kind', label: 'Blast', choices: BLASTS, clears });
  const amount = kind.unit
    ? form.number({ id: 'amount', label: AMOUNT_LABELS[kind.unit], ...AMOUNT })
    : 1;
  const facing =
    kind.radius === 'strip'
      ? form.choose({ id: 'facing', label: 'Facing', choices: FACING_CHOICES }).facing
      : 0;
  return { kind, amount, facing };
}

/** Part of a hex is dropped, as it is for ranges. Undefined for a claymore. */
function radiusOf({ kind, amount }: Charge): number | undefined {
  return kind.radius === 'strip' ? undefined : Math.floor(kind.radius * amount);
}

export function areaWords(charge: Charge): string {
  const radius = radiusOf(charge);
  if (radius !== undefined) return `radius ${counted(radius, 'hex', 'hexes')}`;
  return `two hexes wide, ${STRIP.ahead} ${direction(charge.facing).name} and ${STRIP.behind} behind`;
}

/** Every hex that is hit, with the SP of the cover that it has from the centre. Walls shelter. */
export function blastArea(map: Battlefield, centre: Hex, charge: Charge): Map<Hex, number> {
  const radius = radiusOf(charge);
  const inRange =
    radius === undefined
      ? strip(map, centre, charge.facing)
      : allHexes(map).filter((hex) => hexesBetween(map, centre, hex) <= radius);
  const area = new Map<Hex, number>();
  for (const hex of inRange) {
    const { isBlocked, coverSp } = sightline(map, centre, hex);
    if (!isBlocked && !isWall(map, hex)) area.set(hex, coverSp);
  }
  return area;
}

/** The claymore's own line of hexes, and the one beside it on its right. */
function strip(map: Battlefield, centre: Hex, facing: number): Hex[] {
  const own = pointOf(map, centre);
  const beside = stepped(own, facing + 1);
  const points = range(-STRIP.behind, STRIP.ahead).flatMap((steps) => [
    stepped(own, facing, steps),
    stepped(beside, facing, steps),
  ]);
  return points.flatMap((point) => hexAtPoint(map, point) ?? []);
}
