// What the name of a weapon or of armour says of it, where the name is typed or imported.
import { rematched } from '../../common/matching';
import { LOADS, type LoadId } from './loads';
import { type Armour, BLAST_IDS, type BlastId, type Weapon } from './sheet';

const GRENADE = /gr[ae]na[dt]|molotov|\bfrag|flash.?bang|bomb/i;
const WEAVE = /weave/i;
const HARD = /helm|\bflac?k|\briot|plate|plating|\bhard|metal ?gear|door ?gunner|\bshield/i;
const MONO = /\bmono(?!c|gram)/i;
const EDGED =
  /knife|knives|blade|sword|katana|tanto|wakizashi|dagger|machete|sab(re|er)|rapier|bayonet|axe\b|hatchet|spear|razor|claw|ripper|wolver|scratcher|shuriken/i;
const BLASTS: Record<BlastId, RegExp> = {
  grenade: /grenade/i,
  molotov: /molotov/i,
  flame: /flame/i,
  mine: /\bmines?\b/i,
  claymore: /claymore/i,
  c6: /\bc-?6/i,
  rpg: /rpg|rocket/i,
  missile: /^(?!.*micro).*missile/i,
  micro: /micro.*missile/i,
};

type WeaponName = Pick<Weapon, 'name' | 'grenade' | 'blasts'>;
type ArmourName = Pick<Armour, 'name' | 'weave' | 'hard'>;

export function weaponNamed(name: string): WeaponName {
  const blasts = BLAST_IDS.filter((id) => BLASTS[id].test(name));
  return {
    name,
    ...(GRENADE.test(name) && { grenade: true }),
    ...(blasts.length > 0 && { blasts }),
  };
}

/** For a weapon that is no gun. */
export function edgeNamed(name: string): LoadId | undefined {
  if (MONO.test(name)) return 'mono';
  return EDGED.test(name) ? 'edged' : undefined;
}

export function armourNamed(name: string): ArmourName {
  return { name, ...(WEAVE.test(name) && { weave: true }), ...(HARD.test(name) && { hard: true }) };
}

export function weaponRenamed(before: Weapon, name: string): WeaponName & Pick<Weapon, 'load'> {
  const after = <Key extends keyof WeaponName>(key: Key): WeaponName[Key] | undefined =>
    rematched((typed) => weaponNamed(typed)[key], { name: before.name, match: before[key] }, name);
  const edged = { name: before.name, match: before.load };
  const load = before.kind === 'gun' ? before.load : rematched<string>(edgeNamed, edged, name);
  return { name, load, grenade: after('grenade'), blasts: after('blasts') };
}

/** The load of a weapon that becomes another kind: a gun has no edge, and a blade gets its own. */
export function loadAs(kind: Weapon['kind'], { name, load }: Weapon): string | undefined {
  if (kind !== 'gun') return load ?? edgeNamed(name);
  return load === LOADS.edged.id || load === LOADS.mono.id ? undefined : load;
}

export function armourRenamed(before: ArmourName, name: string): ArmourName {
  const after = (key: 'weave' | 'hard'): boolean | undefined =>
    rematched((typed) => armourNamed(typed)[key], { name: before.name, match: before[key] }, name);
  return { name, weave: after('weave'), hard: after('hard') };
}
