// A stand-in conversion, so that a Fuzion sheet can draw on the armoury too.

import { skillNamed } from '../../rules/common/matching';
import { averageOf, readDamage } from '../../rules/core/damage-notation';
import { clamp } from '../../rules/core/numbers';
import type { Armour, Location, Weapon } from '../../rules/cyberpunk/sheet/sheet';
import { nameOfSkill } from '../../rules/cyberpunk/sheet/skills';
import { PLAIN_WEAPON } from '../../rules/fuzion/sheet/gear';
import type * as Fuzion from '../../rules/fuzion/sheet/sheet';
import { LIMITS, ZONES } from '../../rules/fuzion/sheet/sheet';
import { SKILL_BOOK } from '../../rules/fuzion/sheet/skills';

const AVERAGE_D6 = 3.5;

export const LOCATIONS_OF: Record<Fuzion.Zone, Location[]> = {
  head: ['head'],
  torso: ['torso'],
  arms: ['rightArm', 'leftArm'],
  legs: ['rightLeg', 'leftLeg'],
};

/** A DC is a d6 of average damage. Undefined where the damage is not one amount. */
export function fuzionWeapon(weapon: Weapon): Fuzion.Weapon | undefined {
  const reading = readDamage(weapon.damage);
  if (!reading.ok) return undefined;
  const { id, name, accuracy, magazine } = weapon;
  const dc = clamp(Math.round(averageOf(reading.damage) / AVERAGE_D6), 1, LIMITS.dc.max);
  const range = weapon.range ?? PLAIN_WEAPON.range;
  return { ...PLAIN_WEAPON, id, name, dc, accuracy, magazine, range, ...handling(weapon) };
}

/** KD is the highest SP. */
export function fuzionArmour({ id, name, sp }: Armour): Fuzion.Armour {
  const covers = ZONES.filter((zone) => LOCATIONS_OF[zone].some((location) => sp[location] > 0));
  return { id, name, kd: Math.max(...Object.values(sp)), stunOnly: false, covers, worn: true };
}

function handling({ kind, skill }: Weapon): Pick<Fuzion.Weapon, 'kind' | 'skill'> {
  if (kind === 'melee') return { kind, skill: 'melee' };
  if (kind === 'thrown' || skill === 'archery') {
    return { kind: 'ranged', skill: skillNamed(SKILL_BOOK, [], nameOfSkill(skill)) };
  }
  return { kind: 'firearm', skill: PLAIN_WEAPON.skill };
}
