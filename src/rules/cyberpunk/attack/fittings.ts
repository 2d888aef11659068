import { type Term, term } from '../../core/workings';
import type { Weapon } from '../sheet/sheet';
import type { BandId } from './range';

type Fitting = Weapon['fittings'][number];

/** How an attack is made, as far as it decides which sights count. */
export interface Manner {
  band?: BandId | undefined;
  isFullAuto?: boolean;
  isSnap?: boolean;
}

interface Sights {
  name: string;
  bonus(manner: Manner, weapon: Weapon): number;
}

export const FITTINGS: Record<Fitting, Sights> = {
  laser: { name: 'Laser sight', bonus: ({ isSnap }) => (isSnap ? 0 : 1) },
  scope: {
    name: 'Targeting scope',
    bonus: (manner, { fittings }) => (isSteady(manner) && fittings.includes('smartgun') ? 1 : 0),
  },
  smartgun: { name: 'Smartgun', bonus: () => 2 },
  goggles: { name: 'Smartgoggles', bonus: () => 2 },
  telescopic: { name: 'Telescopic sight', bonus: telescopicBonus },
};

function isSteady({ isFullAuto, isSnap }: Manner): boolean {
  return !isFullAuto && !isSnap;
}

function telescopicBonus(manner: Manner): number {
  if (!isSteady(manner)) return 0;
  if (manner.band === 'extreme') return 2;
  return manner.band === 'medium' ? 1 : 0;
}

export function weaponModifiers(weapon: Weapon, manner: Manner): Term[] {
  const fittings = [...new Set(weapon.fittings)].map((id) => FITTINGS[id]);
  return [
    term('Accuracy', weapon.accuracy),
    ...fittings.map(({ name, bonus }) => term(name, bonus(manner, weapon))),
  ];
}
