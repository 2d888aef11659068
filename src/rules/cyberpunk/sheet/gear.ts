// Generic weapons and armour of our own, to make a character playable at once.
import { withWeaponAndSkill } from '../../common/matching';
import { byLocation } from './armour';
import {
  type Armour,
  type CyberpunkSheet,
  LOCATIONS,
  type Location,
  type SkillId,
  type Weapon,
} from './sheet';
import { SKILL_BOOK } from './skill-list';
import { PLAIN_WEAPON } from './weapons';

function gun(
  id: string,
  name: string,
  skill: SkillId,
  damage: string,
  range: number,
  rateOfFire: number,
  magazine: number,
): Weapon {
  return { ...PLAIN_WEAPON, id, name, skill, damage, range, rateOfFire, magazine };
}

function blade(id: string, name: string, damage: string): Weapon {
  return { ...PLAIN_WEAPON, id, name, damage, kind: 'melee', skill: 'melee', load: 'edged' };
}

function armour(id: string, name: string, sp: number, covers: readonly Location[], ev = 0): Armour {
  const atEach = byLocation((location) => (covers.includes(location) ? sp : 0));
  return { id, name, sp: atEach, ev, worn: true, implanted: false };
}

export const WEAPONS = {
  lightPistol: gun('light-pistol', 'Light pistol', 'handgun', '1d6+1', 50, 2, 10),
  mediumPistol: gun('medium-pistol', 'Medium pistol', 'handgun', '2d6+1', 50, 2, 12),
  heavyPistol: gun('heavy-pistol', 'Heavy pistol', 'handgun', '3d6', 50, 2, 8),
  smg: gun('smg', 'SMG', 'submachinegun', '2d6+2', 150, 20, 30),
  shotgun: gun('shotgun', 'Shotgun', 'rifle', '4d6/3d6/2d6', 50, 2, 6),
  assaultRifle: gun('assault-rifle', 'Assault rifle', 'rifle', '5d6', 400, 30, 30),
  knife: blade('knife', 'Knife', '1d6'),
  sword: blade('sword', 'Sword', '2d6+2'),
  grenade: {
    ...PLAIN_WEAPON,
    id: 'grenade',
    name: 'Grenade',
    kind: 'thrown',
    skill: 'athletics',
    damage: '6d6',
    magazine: 2,
    grenade: true,
    blasts: ['grenade'],
  },
} satisfies Record<string, Weapon>;

export const ARMOUR = {
  leathers: armour('leathers', 'Leathers', 5, LOCATIONS.slice(1)),
  vest: armour('vest', 'Light vest', 10, ['torso']),
  jacket: armour('jacket', 'Armour jacket', 14, ['torso', 'rightArm', 'leftArm']),
  trousers: armour('trousers', 'Armour trousers', 15, ['rightLeg', 'leftLeg'], 1),
  helmet: { ...armour('helmet', 'Helmet', 15, ['head']), hard: true },
  hardSuit: { ...armour('hard-suit', 'Hard suit', 25, LOCATIONS, 2), hard: true },
  skinweave: { ...armour('skinweave', 'Skinweave', 12, LOCATIONS), implanted: true, weave: true },
} satisfies Record<string, Armour>;

export function withWeapon(sheet: CyberpunkSheet, weapon: Weapon): CyberpunkSheet {
  return withWeaponAndSkill(SKILL_BOOK, sheet, weapon, { id: weapon.id, stat: 'REF' });
}
