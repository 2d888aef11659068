import { attackBonuses } from '../../common/effects';
import type { Term } from '../../core/workings';
import { asLinked } from '../cyberware/items';
import type { CyberpunkScene } from '../scene';
import type { Weapon } from '../sheet/sheet';
import { skillTerms } from '../sheet/skills';
import { weaponModifiers } from './fittings';
import type { BandId } from './range';

/** What this fighter adds to every attack with this weapon. Play shows its sum. */
export function handling(scene: CyberpunkScene, weapon: Weapon, band?: BandId): [Term, ...Term[]] {
  const { actor, damage } = scene;
  return [
    damage.stat(actor, 'REF'),
    ...skillTerms(actor, weapon.skill),
    ...weaponModifiers(asLinked(actor.sheet, weapon), band),
    damage.woundPenalty(actor),
    ...attackBonuses(actor, weapon.kind === 'melee'),
  ];
}
