import type { BlastId, Weapon } from '../sheet/sheet';
import { blastsOf, PLAIN_WEAPON } from '../sheet/weapons';

export interface BlastKind {
  id: BlastId;
  label: string;
  /** In hexes around the target hex, for each unit where it has one. A claymore has a strip. */
  radius: number | 'strip';
  unit?: 'litre' | 'kilo';
  /** A placed charge goes off where it is; the rest are aimed. */
  delivery: 'thrown' | 'fired' | 'placed';
  /** The text gives no damage or range: these generic ones stand in until a sheet has its own. */
  damage: string;
  metres?: number;
}

export const GENERIC_ID = 'generic';
export const STRIP = { ahead: 25, behind: 2 };

/** The text's table of blast radii. */
// biome-ignore format: one row for each kind
export const BLASTS: [BlastKind, ...BlastKind[]] = [
  { id: 'grenade', label: 'Grenade', radius: 1, delivery: 'thrown', damage: '6d6' },
  { id: 'molotov', label: 'Molotov', radius: 1, unit: 'litre', delivery: 'thrown', damage: '3d6' },
  { id: 'flame', label: 'Flame-thrower', radius: 1, delivery: 'fired', damage: '3d6', metres: 50 },
  { id: 'mine', label: 'Mine', radius: 1, delivery: 'placed', damage: '6d6' },
  { id: 'claymore', label: 'Claymore', radius: 'strip', delivery: 'placed', damage: '6d6' },
  { id: 'c6', label: 'C-6', radius: 2, unit: 'kilo', delivery: 'placed', damage: '12d6' },
  { id: 'rpg', label: 'RPG', radius: 2, delivery: 'fired', damage: '9d6', metres: 400 },
  { id: 'missile', label: 'Missile', radius: 2, delivery: 'fired', damage: '11d6', metres: 1000 },
  { id: 'micro', label: 'Micro-missile', radius: 1, delivery: 'fired', damage: '4d6', metres: 200 },
];

export function isOfKind(weapon: Weapon, kind: BlastKind): boolean {
  return blastsOf(weapon).includes(kind.id);
}

export function genericWeapon(kind: BlastKind): Weapon {
  const isFired = kind.delivery === 'fired';
  return {
    ...PLAIN_WEAPON,
    id: GENERIC_ID,
    name: kind.label,
    kind: isFired ? 'gun' : 'thrown',
    skill: isFired ? 'heavyweapons' : 'athletics',
    damage: kind.damage,
    range: kind.metres ?? null,
    grenade: kind.delivery === 'thrown',
    blasts: [kind.id],
  };
}
