// A character's weapons, armour and boosts: those the file lists, and those its prose states.
import type { Boost } from '../../rules/contracts/effect';
import { MAX_ROWS } from '../../rules/core/stored';
import { LIMITS, LOCATIONS, type Weapon } from '../../rules/cyberpunk/sheet/sheet';
import {
  bestSp,
  type Layer,
  outermostFirst,
  readArmour,
  UNNAMED_ARMOUR,
  wearNamed,
} from './armour';
import type { Found, FoundImplant, FoundWeapon } from './found';
import { clipped, isBlank } from './loose';
import { isDescription, namesakeAmong, thingsIn } from './prose';
import { armourIn, impliesArmour } from './prose-armour';
import { CYBERWEAPON, namesDice, weaponIn } from './prose-weapons';
import { quoted, type Remarks } from './remarks';

type NewBoost = Omit<Boost, 'id'>;

export interface Thing {
  text: string;
  isCyberware: boolean;
}

function thingsAmong(lines: string[]): string[] {
  return lines.slice(0, MAX_ROWS).flatMap(thingsIn).slice(0, MAX_ROWS);
}

/** Those that the file lists, and one for each thing that its lines of cyberware name. */
export function implantsOf(found: Found, remarks: Remarks): FoundImplant[] {
  const written = thingsAmong(found.cyberware).map((name) => ({ name, words: name, active: true }));
  const named = [...(found.implants ?? []), ...written].filter(({ name }) => !isBlank(name));
  return remarks.fitting(named, 'cyberware item');
}

export function thingsOf({ gear }: Found, implants: FoundImplant[]): Thing[] {
  const cyberware = implants.flatMap(({ words }) => (words && !isDescription(words) ? words : []));
  return [
    ...cyberware.map((text) => ({ text, isCyberware: true })),
    ...thingsAmong(gear).map((text) => ({ text, isCyberware: false })),
  ];
}

export function weaponsOf(found: Found, things: Thing[], remarks: Remarks): FoundWeapon[] {
  // Datafort keeps empty rows to fill in.
  const filled = found.weapons?.filter(({ name, damage }) => name !== '' || !isBlank(damage));
  const listed = remarks.fitting(filled ?? [], 'weapon');
  const listedAs = namesakeAmong(listed);
  const written = things.flatMap((thing) => writtenWeapon(thing, remarks) ?? []);
  const unlisted = written.filter(({ name }) => !listedAs(name));
  const weapons = remarks.fitting([...listed, ...unlisted], 'weapon');

  const weaponNamed = namesakeAmong([...weapons, ...stockedWeapons(found)]);
  for (const name of new Set(things.flatMap(({ text }) => text.match(CYBERWEAPON) ?? []))) {
    if (weaponNamed(name)) continue;
    remarks.needed.push(`${quoted(name)} is named with no damage. Add it as a weapon.`);
  }
  return weapons;
}

export function stockedWeapons({ stocked = [] }: Found): Weapon[] {
  return stocked.flatMap(({ type, item }) => (type === 'weapon' ? item : []));
}

function stockedArmour({ stocked = [] }: Found): Layer[] {
  return stocked.flatMap(({ type, item }) => (type === 'armour' ? { ...item, wear: {} } : []));
}

function writtenWeapon({ text, isCyberware }: Thing, remarks: Remarks): FoundWeapon | undefined {
  const weapon = weaponIn(text, isCyberware);
  if (!weapon && namesDice(text)) {
    remarks.assumed.push(`${quoted(text)} names dice, but is taken as gear, not as a weapon.`);
  }
  return weapon && { ...weapon, implanted: isCyberware };
}

export function armourOf(found: Found, things: Thing[], remarks: Remarks): Layer[] {
  const listed = remarks
    .fitting(found.armour ?? [], 'armour layer')
    .map((layer) => readArmour(layer, remarks))
    .filter((layer) => layer.name !== UNNAMED_ARMOUR || bestSp(layer) > 0)
    .concat(stockedArmour(found));
  for (const { name } of listed.filter(({ worn }) => !worn)) {
    remarks.assumed.push(`${name} is not worn, as in the file. Switch it on to wear it.`);
  }
  for (const layer of listed.filter(wearNamed)) {
    remarks.assumed.push(`${layer.name} is damaged, as in the file: ${wearNamed(layer)}.`);
  }
  // Armour with no name is a total of everything worn and implanted.
  const total = listed.find(({ name, worn }) => worn && name === UNNAMED_ARMOUR);
  const listedAs = namesakeAmong(listed.filter((layer) => layer !== total));
  const written = things.flatMap((thing) => writtenArmour(thing, listedAs, remarks) ?? []);
  for (const layer of written) {
    const isInTotal = total && LOCATIONS.every((place) => layer.sp[place] <= total.sp[place]);
    const isCarried = listed.length > 0 && !layer.implanted;
    if (!isInTotal && !isCarried) continue;
    layer.worn = false;
    const cause = isInTotal ? 'the file’s total SP may include it' : 'it is only in the gear';
    remarks.assumed.push(`${layer.name} is not worn, since ${cause}.`);
  }
  return outermostFirst(remarks.fitting([...listed, ...written], 'armour layer'), remarks);
}

function writtenArmour(
  { text, isCyberware }: Thing,
  listedAs: (name: string) => Layer | undefined,
  remarks: Remarks,
): Layer | undefined {
  const written = armourIn(text, isCyberware);
  if (!written) {
    if (impliesArmour(text) && !listedAs(text) && !weaponIn(text)) {
      remarks.needed.push(`${quoted(text)} states no SP. Add it if it is armour.`);
    }
    return undefined;
  }
  const twin = listedAs(written.armour.name);
  if (written.guess === '') {
    if (!twin) remarks.needed.push(`${quoted(text)} does not say what it covers. Add it if worn.`);
    return undefined;
  }
  const layer = readArmour(written.armour, remarks);
  if (!twin) {
    if (written.guess) remarks.assumed.push(`${layer.name} covers: ${written.guess}.`);
    return layer;
  }
  if (LOCATIONS.some((place) => layer.sp[place] !== twin.sp[place])) {
    remarks.assumed.push(`${twin.name} has the SP of its armour entry, not of ${quoted(text)}.`);
  }
  return undefined;
}

export function boostsOf({ boosts = [] }: Found, remarks: Remarks): NewBoost[] {
  const read = boosts.flatMap(({ raises, active, ...boost }) => {
    const name = clipped(boost.name) || 'Modifier';
    const amount = remarks.whole(boost.amount, `${name}:`, LIMITS.modifier);
    return amount === 0 ? [] : { name, active, bonuses: [{ to: raises, amount }] };
  });
  return remarks.fitting(read, 'boost');
}
