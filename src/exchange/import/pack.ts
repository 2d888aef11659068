// Loose weapons and armour, bound for the armoury.

import type { ArmouryItem } from '../../game/armoury';
import { counted } from '../../rules/core/numbers';
import { readArmour, wearNamed } from './armour';
import { datafortWeapon } from './datafort';
import type { FoundArmour, FoundWeapon } from './found';
import { aboutOf, foundryArmour, foundryWeapon, systemOf, typeOf, worksOf } from './foundry-items';
import { at, atAny, clipped, lineOf, nameIn } from './loose';
import { armourIn } from './prose-armour';
import { describedWeapon } from './prose-weapons';
import type { Remarks } from './remarks';
import { Unread } from './unread';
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
  return at(document, 'wa') !== undefined && atAny(document, 'damage', 'dmg') !== undefined;
}

export function readItems(documents: unknown[], remarks: Remarks): ArmouryItem[] {
  const items: ArmouryItem[] = [];
  const others = new Map<string, string[]>();
  const unread = new Unread();
  for (const document of documents) {
    const isKit = weaponOf(document) ?? armourOf(document);
    if (isKit) {
      items.push(...itemsOf(unread.watch(document), remarks));
      continue;
    }
    const names = others.get(typeOf(document)) ?? [];
    others.set(typeOf(document), names);
    names.push(nameIn(document));
  }
  remarks.leftOut.push(...unread.lines());
  for (const [type, names] of others) {
    const what = counted(names.length, `${type} item`);
    remarks.leftOut.push(`${what}, neither weapon nor armour: ${clipped(names.join(', '), 400)}`);
  }
  return items;
}

/** Cyberware may be both a weapon and armour. */
function itemsOf(document: unknown, remarks: Remarks): ArmouryItem[] {
  const weapon = weaponOf(document);
  const armour = armourOf(document);
  return [
    ...(weapon ? [weaponItem(weapon, remarks)] : []),
    ...(armour ? [armourItem(armour, remarks)] : []),
  ];
}

export function weaponItem(weapon: FoundWeapon, remarks: Remarks): ArmouryItem {
  const item = { ...readWeapon(weapon, remarks), id: 'item' };
  return { ...unfiled(weapon, remarks), type: 'weapon', item };
}

export function armourItem(armour: FoundArmour, remarks: Remarks): ArmouryItem {
  const layer = readArmour(armour, remarks);
  const { wear, ...whole } = layer;
  if (wearNamed(layer)) remarks.leftOut.push(`${layer.name}: its damage (${wearNamed(layer)}).`);
  return {
    ...unfiled(armour, remarks),
    type: 'armour',
    item: { ...whole, id: 'item', worn: true },
  };
}

function weaponOf(document: unknown): FoundWeapon | undefined {
  if (isDatafortWeapon(document)) return datafortWeapon(document);
  const words = proseOf(document);
  const described = words ? describedWeapon(nameIn(document), words) : undefined;
  return described ? { ...described, about: aboutOf(document) } : foundryWeapon(document);
}

function armourOf(document: unknown): FoundArmour | undefined {
  const words = proseOf(document);
  if (words === undefined) return foundryArmour(document);
  const written = armourIn(`${nameIn(document)} (${words})`, true);
  if (!written || written.guess === '') return undefined;
  return { ...written.armour, name: nameIn(document), about: aboutOf(document) };
}

/** Older cyberware states its damage or SP only in words. */
function proseOf(document: unknown): string | undefined {
  const isOld = typeOf(document) === 'cyberware' && !worksOf(document);
  return isOld ? clipped(lineOf(aboutOf(document)), 200) : undefined;
}

/** The armoury gives an item its id. */
function unfiled(
  { name, about = '' }: FoundWeapon | FoundArmour,
  remarks: Remarks,
): Pick<ArmouryItem, 'id' | 'about'> {
  if (about.length > LONGEST_ABOUT) {
    remarks.leftOut.push(`${name}: its description past ${LONGEST_ABOUT} characters.`);
  }
  return { id: '', about: clipped(about, LONGEST_ABOUT) };
}
