import { attackBonuses } from '../../common/effects';
import type { Term } from '../../core/workings';
import { asLinked } from '../cyberware/items';
import type { CyberpunkScene } from '../scene';
import type { Weapon } from '../sheet/sheet';
import { skillTerms } from '../sheet/skills';
import { martialToHit } from '../sheet/styles';
import { type Manner, weaponModifiers } from './fittings';

/** What this fighter adds to every attack with this weapon. Play shows its sum. */
export function handling(
  scene: CyberpunkScene,
  weapon: Weapon,
  manner: Manner = {},
): [Term, ...Term[]] {
  const { actor, damage } = scene;
  return [
    damage.stat(actor, 'REF'),
    ...skillTerms(actor, weapon.skill),
    martialToHit(actor.sheet, weapon),
    ...weaponModifiers(asLinked(actor.sheet, weapon), manner),
    damage.woundPenalty(actor),
    ...attackBonuses(actor, weapon.kind === 'melee'),
  ];
}
