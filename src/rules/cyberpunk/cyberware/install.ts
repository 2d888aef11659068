// Putting cyberware on a sheet and taking it off. An item's armour and its weapon are the rows of
// the sheet's own lists that have its id, so each is stored, and counted, once.
import { matchedSkill, skillNamed } from '../../common/matching';
import { rowFor } from '../../common/skills';
import type { NamedSkill } from '../../contracts/effect';
import { outermostFirst } from '../sheet/armour';
import { withWeapon } from '../sheet/gear';
import type { Armour, CyberpunkSheet, Cyberware, Weapon } from '../sheet/sheet';
import { SKILL_BOOK, usualStat } from '../sheet/skill-list';

/** An item with all its parts. */
export interface Implant extends Cyberware {
  armour?: Armour | undefined;
  weapon?: Weapon | undefined;
}

export const PLAIN_CYBERWARE: Omit<Cyberware, 'id'> = {
  name: '',
  bonuses: [],
  active: true,
  humanity: 0,
};

/** Implanted armour with no item, as older sheets have, is an item that cost no Humanity. */
export function implantsOf(sheet: CyberpunkSheet): Implant[] {
  const { cyberware = [] } = sheet;
  const layers = sheet.armour.filter(({ implanted }) => implanted);
  const bare = layers
    .filter((layer) => !cyberware.some(({ id }) => id === layer.id))
    .map(({ id, name }) => ({ ...PLAIN_CYBERWARE, id, name }));
  return [...cyberware, ...bare].map((item) => {
    const armour = layers.find(({ id }) => id === item.id);
    const weapon = sheet.weapons.find(({ id }) => id === item.id);
    return { ...item, active: armour?.worn ?? item.active, armour, weapon };
  });
}

/** The sheet with these in place of all its cyberware. */
export function withImplants(sheet: CyberpunkSheet, implants: Implant[]): CyberpunkSheet {
  const layers = implants.flatMap(({ id, name, active, armour }) =>
    armour ? [{ ...armour, id, name, worn: active, implanted: true }] : [],
  );
  const weapons = implants.flatMap(({ id, name, weapon }) => {
    // A weapon goes by its item's name, until it is given one of its own.
    const before = sheet.cyberware?.find((item) => item.id === id);
    const isOwnName = weapon?.id === id && weapon.name !== '' && weapon.name !== before?.name;
    return weapon ? [{ ...weapon, id, name: isOwnName ? weapon.name : name }] : [];
  });
  const kept = sheet.weapons.flatMap((held) => {
    const wasBuiltIn = sheet.cyberware?.some(({ id }) => id === held.id);
    return weapons.find(({ id }) => id === held.id) ?? (wasBuiltIn ? [] : held);
  });
  const fitted: CyberpunkSheet = {
    ...sheet,
    cyberware: implants.map(({ armour: _armour, weapon: _weapon, ...item }) => item),
    armour: outermostFirst([...sheet.armour.filter(({ implanted }) => !implanted), ...layers]),
    weapons: kept,
  };
  return weapons.filter((weapon) => !kept.includes(weapon)).reduce(withWeapon, fitted);
}

/** An option goes in the limb that was fitted last. */
export function withImplant(sheet: CyberpunkSheet, implant: Implant): CyberpunkSheet {
  const implants = implantsOf(sheet);
  const places = implants.flatMap(({ limb }) => limb?.at ?? []);
  const { limbOption: option } = implant;
  const at = places.at(-1);
  const placed = option && at ? { ...implant, limbOption: { ...option, at } } : implant;
  return withImplants(sheet, [...implants, placed]);
}

/** The item's armour becomes a layer that is worn, and the item is gone. */
export function withoutImplanting(sheet: CyberpunkSheet, id: string): CyberpunkSheet {
  const armour = sheet.armour.map((own) => (own.id === id ? { ...own, implanted: false } : own));
  const cyberware = sheet.cyberware?.filter((item) => item.id !== id);
  return { ...sheet, armour: outermostFirst(armour), cyberware };
}

/** Sets the skill of the chip `id`. */
export function withChip(
  before: CyberpunkSheet,
  id: string,
  name: string,
  rowId: string,
): CyberpunkSheet {
  const { sheet, skill } = withSkillNamed(before, name, rowId);
  const cyberware = sheet.cyberware?.map((item) =>
    item.id === id && item.chip ? { ...item, chip: { ...item.chip, skill } } : item,
  );
  return { ...sheet, cyberware };
}

/** For a chip or a bonus. A skill that the sheet lacks is added at 0, as the row `id`. */
function withSkillNamed(
  sheet: CyberpunkSheet,
  name: string,
  id: string,
): { sheet: CyberpunkSheet; skill: NamedSkill } {
  const own = rowFor(sheet.skills, skillNamed(SKILL_BOOK, sheet.skills, name));
  if (own) return { sheet, skill: { id: own.id, name: own.name } };
  const row = { id, ...matchedSkill(SKILL_BOOK, name), stat: usualStat(name) ?? 'INT', level: 0 };
  return { sheet: { ...sheet, skills: [...sheet.skills, row] }, skill: { id, name } };
}
