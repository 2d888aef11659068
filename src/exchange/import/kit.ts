// A character's weapons, armour and boosts: those the file lists, and those its prose states.
import { counted, signed } from '../../rules/core/numbers';
import { MAX_ROWS } from '../../rules/core/schema';
import { type Boost, LIMITS } from '../../rules/cyberpunk/sheet';
import { bestSp, type NewArmour, outermostFirst, readArmour } from './armour';
import type { Found, FoundBoost, FoundWeapon } from './found';
import { clipped, isBlank } from './loose';
import { namesAlike, thingsIn } from './prose';
import { armourIn, impliesArmour } from './prose-armour';
import { boostsIn } from './prose-boosts';
import { weaponIn } from './prose-weapons';
import { quoted, type Remarks } from './remarks';

const CYBERWEAPON = /wolvers|rippers|scratchers|big ?knucks|slice.{1,5}dice|cybersnake/gi;

export interface Thing {
  text: string;
  isCyberware: boolean;
}

export function thingsOf({ cyberware, gear }: Found): Thing[] {
  const from = (lines: string[], isCyberware: boolean): Thing[] =>
    lines
      .slice(0, MAX_ROWS)
      .flatMap(thingsIn)
      .slice(0, MAX_ROWS)
      .map((text) => ({ text, isCyberware }));
  return [...from(cyberware, true), ...from(gear, false)];
}

export function fitting<Row>(rows: Row[], noun: string, remarks: Remarks, most = MAX_ROWS): Row[] {
  if (rows.length > most) {
    remarks.leftOut.push(`${counted(rows.length - most, noun)} past the first ${most}.`);
  }
  return rows.slice(0, most);
}

export function weaponsOf(found: Found, things: Thing[], remarks: Remarks): FoundWeapon[] {
  // Datafort keeps empty rows to fill in.
  const filled = found.weapons?.filter(({ name, damage }) => name !== '' || !isBlank(damage));
  const listed = fitting(filled ?? [], 'weapon', remarks);
  const written = things
    .flatMap(({ text }) => weaponIn(text) ?? [])
    .filter(({ name }) => !listed.some((weapon) => namesAlike(weapon.name, name)));
  const weapons = fitting([...listed, ...written], 'weapon', remarks);

  for (const name of new Set(things.flatMap(({ text }) => text.match(CYBERWEAPON) ?? []))) {
    if (weapons.some((weapon) => namesAlike(weapon.name, name))) continue;
    remarks.needed.push(`${quoted(name)} is named with no damage. Add it as a weapon.`);
  }
  if (weapons.length === 0) remarks.needed.push('The file gives no weapon’s numbers.');
  return weapons;
}

export function armourOf(found: Found, things: Thing[], remarks: Remarks): NewArmour[] {
  const listed = fitting(found.armour ?? [], 'armour layer', remarks)
    .map((layer) => ({ isNamed: layer.name !== '', layer: readArmour(layer, remarks) }))
    .filter(({ isNamed, layer }) => isNamed || bestSp(layer) > 0)
    .map(({ layer }) => layer);
  for (const { name, worn } of listed) {
    if (!worn)
      remarks.assumed.push(`${name} is not worn, as in the file. Switch it on to wear it.`);
  }
  const written = things.flatMap((thing) => writtenArmour(thing, listed, remarks) ?? []);
  return outermostFirst(fitting([...listed, ...written], 'armour layer', remarks), remarks);
}

function writtenArmour(thing: Thing, listed: NewArmour[], remarks: Remarks): NewArmour | undefined {
  const written = armourIn(thing.text, thing.isCyberware);
  const twin = listed.find(({ name }) => namesAlike(name, written?.armour.name ?? thing.text));
  if (!written) {
    if (!twin && impliesArmour(thing.text) && !weaponIn(thing.text)) {
      remarks.needed.push(`${quoted(thing.text)} states no SP. Add it if it is armour.`);
    }
    return undefined;
  }
  const layer = readArmour(written.armour, remarks);
  if (twin) {
    if (bestSp(twin) !== bestSp(layer)) {
      remarks.assumed.push(`${twin.name} has the SP of its armour entry, not of the gear list.`);
    }
    return undefined;
  }
  if (written.guess === '') {
    remarks.needed.push(`${quoted(thing.text)} does not say what it covers. Add it if it is worn.`);
    return undefined;
  }
  if (written.guess) remarks.assumed.push(`${layer.name} covers: ${written.guess}.`);
  if (listed.length === 0 || layer.implanted) return layer;
  remarks.assumed.push(`${layer.name} is in the gear, not the armour, so it is not worn.`);
  return { ...layer, worn: false };
}

export function boostsOf(found: Found, things: Thing[], remarks: Remarks): Omit<Boost, 'id'>[] {
  const read = (boosts: FoundBoost[]): Omit<Boost, 'id'>[] =>
    boosts
      .map((boost) => {
        const name = clipped(boost.name) || 'Modifier';
        return { ...boost, name, amount: remarks.whole(boost.amount, `${name}:`, LIMITS.modifier) };
      })
      .filter(({ amount }) => amount !== 0);
  const listed = fitting(read(found.boosts ?? []), 'boost', remarks);
  const written = read(things.flatMap((thing) => (thing.isCyberware ? boostsIn(thing.text) : [])));
  const offered = written.filter(({ name }) => !listed.some((own) => namesAlike(own.name, name)));
  for (const { name, raises, amount } of offered) {
    const effect = `${name} (${signed(amount)} ${raises})`;
    remarks.assumed.push(`${effect} is switched off, since the file’s numbers may include it.`);
  }
  return fitting([...listed, ...offered], 'boost', remarks);
}
