// Cyberpunk fighters with any of the rulebook's kit, for tests that try every action.

import { matchedSkill } from '../../src/rules/common/matching';
import { withImplant } from '../../src/rules/cyberpunk/cyberware/install';
import { CYBERWARE } from '../../src/rules/cyberpunk/cyberware/starters';
import { WEAPONS, withWeapon } from '../../src/rules/cyberpunk/sheet/gear';
import { LOADS } from '../../src/rules/cyberpunk/sheet/loads';
import { SKILL_BOOK } from '../../src/rules/cyberpunk/sheet/skill-list';
import { STYLES } from '../../src/rules/cyberpunk/sheet/styles';

const pick = (items, die) => items[die(items.length) - 1];

/** A grenade, a martial art, some cyberware, any loads, some shotguns and some hard armour. */
export function outfitted(fighter, die) {
  if (fighter.sheet.family !== 'cyberpunk') return fighter;
  const implants = Object.values(CYBERWARE).filter(({ limb }) => die(limb ? 2 : 8) === 1);
  const sheet = implants.reduce(withImplant, withWeapon(fighter.sheet, WEAPONS.grenade));
  const weapons = sheet.weapons.map((weapon) => ({
    ...weapon,
    load: pick(weapon.kind === 'melee' ? ['edged', 'mono'] : Object.keys(LOADS), die),
    ...(weapon.kind === 'gun' && die(3) === 1 && { damage: '4/3/2d6' }),
  }));
  const armour = sheet.armour.map((layer) => ({ ...layer, hard: die(2) === 1 }));
  const style = matchedSkill(SKILL_BOOK, pick(Object.values(STYLES), die).name);
  const skills = [...sheet.skills, { id: 'style', ...style, stat: 'REF', level: die(8) }];
  return { ...fighter, sheet: { ...sheet, weapons, armour, skills } };
}
