// Generic weapons and armour of our own, to make a character playable at once.
import { withWeaponAndSkill } from '../../common/matching';
import { type Armour, type FuzionSheet, type Weapon, ZONES, type Zone } from './sheet';
import { SKILL_BOOK, usualStatFor } from './skills';

export const PLAIN_WEAPON: Weapon = {
  id: 'weapon',
  name: '',
  kind: 'firearm',
  skill: 'firearms',
  dc: 3,
  harm: 'lethal',
  accuracy: 0,
  range: 50,
  magazine: 0,
};

function firearm(id: string, name: string, dc: number, range: number, magazine: number): Weapon {
  return { ...PLAIN_WEAPON, id, name, dc, range, magazine };
}

function melee(id: string, name: string, dc: number): Weapon {
  return { ...PLAIN_WEAPON, id, name, dc, kind: 'melee', skill: 'melee' };
}

function armour(id: string, name: string, kd: number, covers: readonly Zone[]): Armour {
  return { id, name, kd, covers: [...covers], stunOnly: false, worn: true };
}

export const WEAPONS = {
  lightPistol: firearm('light-pistol', 'Light pistol', 2, 50, 10),
  mediumPistol: firearm('medium-pistol', 'Medium pistol', 3, 50, 12),
  heavyPistol: firearm('heavy-pistol', 'Heavy pistol', 4, 50, 8),
  shotgun: firearm('shotgun', 'Shotgun', 5, 50, 6),
  rifle: firearm('rifle', 'Rifle', 6, 400, 20),
  bow: { ...PLAIN_WEAPON, id: 'bow', name: 'Bow', kind: 'ranged', skill: 'archery', range: 150 },
  knife: melee('knife', 'Knife', 2),
  sword: melee('sword', 'Sword', 4),
  baton: { ...melee('baton', 'Baton', 6), harm: 'stun' },
} satisfies Record<string, Weapon>;

export const ARMOUR = {
  padding: { ...armour('padding', 'Padded jacket', 8, ['torso', 'arms']), stunOnly: true },
  leathers: armour('leathers', 'Leathers', 4, ['torso', 'arms', 'legs']),
  jacket: armour('jacket', 'Armoured jacket', 8, ['torso', 'arms']),
  vest: armour('vest', 'Ballistic vest', 12, ['torso']),
  helmet: armour('helmet', 'Helmet', 12, ['head']),
  hardSuit: armour('hard-suit', 'Hard suit', 16, ZONES),
} satisfies Record<string, Armour>;

export function withWeapon(sheet: FuzionSheet, weapon: Weapon): FuzionSheet {
  const blank = { id: `${weapon.id}-skill`, stat: usualStatFor(weapon), repertoire: null };
  return withWeaponAndSkill(SKILL_BOOK, sheet, weapon, blank);
}
