import type { CyberpunkScene } from '../scene';
import type { BlastId, Weapon } from '../sheet/sheet';
import { blastsOf } from '../sheet/weapons';

/** The base game gives no radius for the other kinds, which are then plain attacks. */
const RADIUS_METRES: Partial<Record<BlastId, number>> = {
  grenade: 5,
  rpg: 4,
  missile: 6,
  mine: 2,
  molotov: 2,
};

/** Undefined for a weapon that makes no blast, and on a map, which has its own rules for one. */
export function blastRadius({ map, order }: CyberpunkScene, weapon: Weapon): number | undefined {
  if (map && order.usesMap) return undefined;
  return blastsOf(weapon)
    .map((id) => RADIUS_METRES[id])
    .find(Boolean);
}
