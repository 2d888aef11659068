import { type Term, term } from '../../core/workings';
import type { Weapon } from '../sheet/sheet';
import type { BandId } from './range';

type Fitting = Weapon['fittings'][number];

export const FITTINGS: Record<Fitting, { name: string; bonusAt(band?: BandId): number }> = {
  laser: { name: 'Laser sight', bonusAt: () => 1 },
  scope: { name: 'Targeting scope', bonusAt: () => 1 },
  smartgun: { name: 'Smartgun', bonusAt: () => 2 },
  goggles: { name: 'Smartgoggles', bonusAt: () => 2 },
  telescopic: { name: 'Telescopic sight', bonusAt: telescopicBonus },
};

function telescopicBonus(band?: BandId): number {
  if (band === 'extreme') return 2;
  return band === 'medium' ? 1 : 0;
}

export function weaponModifiers(weapon: Weapon, band: BandId | undefined): Term[] {
  const fittings = [...new Set(weapon.fittings)].map((id) => FITTINGS[id]);
  return [
    term('Accuracy', weapon.accuracy),
    ...fittings.map(({ name, bonusAt }) => term(name, bonusAt(band))),
  ];
}
