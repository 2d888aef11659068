import { readDamage } from '../../core/damage-notation';
import { LOADS } from './loads';
import type { Weapon } from './sheet';

/** A 12 gauge's. */
const USUAL_SLUG = '4d6+2';

/** A gun is a shotgun if it has a damage for each range, whatever it is loaded with now. */
export function isShotgun({ kind, damage }: Weapon): boolean {
  const reading = readDamage(damage);
  return kind === 'gun' && reading.ok && reading.damage.further !== undefined;
}

export function slugDamageOf(weapon: Weapon): string {
  return weapon.slugDamage?.trim() || (isShotgun(weapon) ? USUAL_SLUG : weapon.damage);
}

/** The weapon's damage with the load that it has. */
export function damageOf(weapon: Weapon): string {
  return weapon.load === LOADS.slug.id ? slugDamageOf(weapon) : weapon.damage;
}
