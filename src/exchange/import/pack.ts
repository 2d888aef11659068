// Loose weapons and armour, bound for the armoury.
import { counted } from '../../rules/core/numbers';
import type { ArmouryItem } from '../armoury';
import { readArmour } from './armour';
import { datafortWeapon } from './datafort';
import type { FoundArmour } from './found';
import { aboutOf, foundryArmour, foundryWeapon, systemOf, typeOf, worksOf } from './foundry-items';
import { at, clipped, lineOf, nameIn } from './loose';
import { armourIn } from './prose-armour';
import type { Remarks } from './remarks';
import { readWeapon } from './weapons';

const LONGEST_ABOUT = 1000;

/** Fields that only Cyberpunk 2020's items have, since other systems use the same type names. */
const OWN_FIELDS = [
  'flavor',
  'attackSkill',
  'accuracy',
  'shots',
  'coverage',
  'surgCode',
  'chipLevel',
];

export function isItem(document: unknown): boolean {
  const system = systemOf(document);
  const isFoundry = OWN_FIELDS.some((key) => at(system, key) !== undefined);
  return (isFoundry && typeOf(document) !== '') || isDatafortWeapon(document);
}

function isDatafortWeapon(document: unknown): boolean {
  return ['wa', 'damage'].every((key) => at(document, key) !== undefined);
}

export function readItems(documents: unknown[], remarks: Remarks): ArmouryItem[] {
  const items: ArmouryItem[] = [];
  const others = new Map<string, string[]>();
  for (const document of documents) {
    const weapon = isDatafortWeapon(document) ? datafortWeapon(document) : foundryWeapon(document);
    const armour = foundryArmour(document) ?? describedArmour(document);
    if (weapon) {
      const item = { ...readWeapon(weapon, remarks), id: 'item' };
      items.push({ ...unfiled(weapon.about), type: 'weapon', item });
    }
    if (armour) {
      const item = { ...readArmour(armour, remarks), id: 'item', worn: true };
      items.push({ ...unfiled(armour.about), type: 'armour', item });
    }
    if (weapon || armour) continue;
    const names = others.get(typeOf(document)) ?? [];
    others.set(typeOf(document), names);
    names.push(nameIn(document));
  }
  for (const [type, names] of others) {
    const what = counted(names.length, `${type} item`);
    remarks.leftOut.push(`${what}, neither weapon nor armour: ${clipped(names.join(', '), 400)}`);
  }
  return items;
}

/** Older cyberware states its SP in words. */
function describedArmour(document: unknown): FoundArmour | undefined {
  if (typeOf(document) !== 'cyberware' || worksOf(document)) return undefined;
  const about = aboutOf(document);
  const written = armourIn(`${nameIn(document)} (${clipped(lineOf(about), 200)})`, true);
  if (!written || written.guess === '') return undefined;
  return { ...written.armour, name: nameIn(document), about };
}

/** The armoury gives an item its id. */
function unfiled(about = ''): Pick<ArmouryItem, 'id' | 'rev' | 'about'> {
  return { id: '', rev: 0, about: clipped(about, LONGEST_ABOUT) };
}
