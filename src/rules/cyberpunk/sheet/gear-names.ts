// What the name of a weapon or of armour says of it, where the name is typed or imported.
import { rematched } from '../../common/matching';
import { type Armour, BLAST_IDS, type BlastId, type Weapon } from './sheet';

const GRENADE = /gr[ae]na[dt]|molotov|\bfrag|flash.?bang|bomb/i;
const WEAVE = /weave/i;
const BLASTS: Record<BlastId, RegExp> = {
  grenade: /grenade/i,
  molotov: /molotov/i,
  flame: /flame/i,
  mine: /\bmine/i,
  claymore: /claymore/i,
  c6: /\bc-?6/i,
  rpg: /rpg|rocket/i,
  missile: /^(?!.*micro).*missile/i,
  micro: /micro.*missile/i,
};

type WeaponName = Pick<Weapon, 'name' | 'grenade' | 'blasts'>;
type ArmourName = Pick<Armour, 'name' | 'weave'>;

export function weaponNamed(name: string): WeaponName {
  const blasts = BLAST_IDS.filter((id) => BLASTS[id].test(name));
  return {
    name,
    ...(GRENADE.test(name) && { grenade: true }),
    ...(blasts.length > 0 && { blasts }),
  };
}

export function armourNamed(name: string): ArmourName {
  return { name, ...(WEAVE.test(name) && { weave: true }) };
}

export function weaponRenamed(before: WeaponName, name: string): WeaponName {
  const after = <Key extends keyof WeaponName>(key: Key): WeaponName[Key] | undefined =>
    rematched((typed) => weaponNamed(typed)[key], { name: before.name, match: before[key] }, name);
  return { name, grenade: after('grenade'), blasts: after('blasts') };
}

export function armourRenamed(before: ArmourName, name: string): ArmourName {
  const matched = { name: before.name, match: before.weave };
  return { name, weave: rematched((typed) => armourNamed(typed).weave, matched, name) };
}
