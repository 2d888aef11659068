import { byLocation } from '../../rules/cyberpunk/sheet/armour';
import { armourNamed } from '../../rules/cyberpunk/sheet/gear-names';
import { type Armour, LIMITS, LOCATIONS, type Location } from '../../rules/cyberpunk/sheet/sheet';
import type { FoundArmour } from './found';
import { atAny, clipped, flagOf, isBlank, lineOf } from './loose';
import { armourIn, placesNamed, statedSp } from './prose-armour';
import { numberIn, type Remarks } from './remarks';

/** A sheet's row, with what belongs to the condition. */
export type Layer = Omit<Armour, 'id'> & { wear: Record<string, number> };

type Zones = Record<Location, unknown>;

/** Beside each location's own name. Datafort's older files have one key for both limbs. */
const KEYS: Record<Location, string[]> = {
  head: [],
  torso: [],
  rightArm: ['rArm', 'arms'],
  leftArm: ['lArm', 'arms'],
  rightLeg: ['rLeg', 'legs'],
  leftLeg: ['lLeg', 'legs'],
};

export const UNNAMED_ARMOUR = 'Unnamed armour';

const LONGEST_NOTE = 600;
const IMPLANTED = /skin ?weave|sub-?dermal/i;

export function zonesOf(
  coverage: unknown,
  spOf: (zone: unknown) => unknown = (zone) => zone,
): Zones {
  return byLocation((location) => spOf(atAny(coverage, location, ...KEYS[location])));
}

export function readArmour(found: FoundArmour, remarks: Remarks): Layer {
  const name = clipped(found.name) || UNNAMED_ARMOUR;
  const numbersIn = (zones: Partial<Zones> | undefined, what: string): Record<Location, number> =>
    byLocation((location) => {
      const label = `${name}: ${placesNamed([location])} ${what}`;
      const isBare = flagOf(zones?.[location]) === false;
      return isBare ? 0 : remarks.whole(zones?.[location], label, LIMITS.sp);
    });
  const zones = zonesFromNote(found, remarks) ?? found.sp;
  const sp = numbersIn(zones, 'SP');
  if (found.name !== '' && Object.values(zones).every((zone) => isBlank(zone) || zone === false)) {
    remarks.needed.push(`${name}: no SP is given.`);
  }
  const lost = Object.entries(numbersIn(found.wear, 'SP lost'));
  const wear = Object.fromEntries(lost.filter(([, points]) => points > 0));
  // Books print EV with either sign.
  const eitherSign = { min: -LIMITS.ev.max, max: LIMITS.ev.max };
  const ev = Math.abs(remarks.whole(found.ev, `${name}: EV`, eitherSign));
  const implanted = found.implanted || IMPLANTED.test(name);
  // Datafort calls all armour soft until it is told otherwise, so a name can outweigh that.
  const named = armourNamed(name);
  if (named.hard && !found.hard) remarks.assumed.push(`${name} is hard armour, going by its name.`);
  return { ...named, ...(found.hard && { hard: true }), sp, ev, worn: found.worn, implanted, wear };
}

/** Where no zone has a number, the description may. */
function zonesFromNote({ name, sp, about = '' }: FoundArmour, remarks: Remarks): Zones | undefined {
  const note = clipped(lineOf(about), LONGEST_NOTE);
  const stated = statedSp(note);
  if (!stated || Object.values(sp).some(numberIn)) return undefined;
  const ticked = byLocation((location) => (flagOf(sp[location]) ? stated : 0));
  const described = armourIn(`${name} (${note})`, false)?.armour.sp;
  const zones =
    [ticked, described].find((each) => each && Object.values(each).some(numberIn)) ??
    byLocation((location) => (location === 'torso' ? stated : 0));
  const covers = placesNamed(LOCATIONS.filter((location) => numberIn(zones[location])));
  remarks.assumed.push(`${name} has SP ${stated}, going by its note, and covers: ${covers}.`);
  return zones;
}

/** "torso 4 of 10". Empty for armour that is whole. */
export function wearNamed({ sp, wear }: Layer): string {
  const worn = LOCATIONS.filter((location) => wear[location]);
  const leftAt = (location: Location): number => Math.max(0, sp[location] - (wear[location] ?? 0));
  return worn
    .map((place) => `${placesNamed([place])} SP ${leftAt(place)} of ${sp[place]}`)
    .join(', ');
}

export function bestSp({ sp }: Layer): number {
  return Math.max(...Object.values(sp));
}

/** No format says which layer is outside: the heaviest is, and implants are under all. */
export function outermostFirst(layers: Layer[], remarks: Remarks): Layer[] {
  const clothes = layers.filter((layer) => layer.worn && !layer.implanted);
  const overlaps = (location: Location): boolean =>
    clothes.filter(({ sp }) => sp[location] > 0).length > 1;
  if (LOCATIONS.some(overlaps)) {
    remarks.assumed.push('Where armour overlaps, all of it is worn, the heaviest outermost.');
  }
  return layers.toSorted(
    (a, b) => Number(a.implanted) - Number(b.implanted) || bestSp(b) - bestSp(a),
  );
}
