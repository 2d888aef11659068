import type { Damage } from '../../core/damage-notation';
import type { Weapon } from './sheet';

export type Piercing = Weapon['piercing'];

export const PIERCING: Record<Piercing, { label: string; spDivisor: number }> = {
  none: { label: 'Plain', spDivisor: 1 },
  half: { label: 'AP', spDivisor: 2 },
  third: { label: 'AP, ⅓ SP', spDivisor: 3 },
  quarter: { label: 'AP, ¼ SP', spDivisor: 4 },
};

/** What the damage says counts, unless the weapon says which. */
export function piercingOf(chosen: Piercing, damage: Damage): Piercing {
  return chosen === 'none' ? damage.piercing : chosen;
}

export function withPiercing(words: string, piercing: Piercing): string {
  return piercing === 'none' ? words : `${words} ${PIERCING[piercing].label}`;
}
