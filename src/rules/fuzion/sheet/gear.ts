// Generic weapons and armour of our own, to make a character playable at once.
import { type Armour, type FuzionSheet, type Weapon, ZONES, type Zone } from './sheet';
import { skillKey, usualStatFor } from './skills';

export const PLAIN_WEAPON: Weapon = {
  id: 'weapon',
  name: '',
  kind: 'firearm',
  skill: 'Firearms',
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
  return { ...PLAIN_WEAPON, id, name, dc, kind: 'melee', skill: 'Melee' };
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
  bow: { ...PLAIN_WEAPON, id: 'bow', name: 'Bow', kind: 'ranged', skill: 'Archery', range: 150 },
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

/** A weapon brings its skill with it, at 0, so that there is a level to raise. */
export function withWeapon(sheet: FuzionSheet, weapon: Weapon): FuzionSheet {
  const key = skillKey(weapon.skill);
  const isKnown = sheet.skills.some(({ name }) => skillKey(name) === key);
  const stat = usualStatFor(weapon);
  const added = { id: `${weapon.id}-skill`, name: weapon.skill, stat, level: 0, repertoire: null };
  const skills = isKnown ? sheet.skills : [...sheet.skills, added];
  return { ...sheet, skills, weapons: [...sheet.weapons, weapon] };
}
