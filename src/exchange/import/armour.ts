import { byLocation, LOCATION_NAMES } from '../../rules/cyberpunk/armour';
import { type Armour, LIMITS, LOCATIONS, type Location } from '../../rules/cyberpunk/sheet';
import type { FoundArmour } from './found';
import { at, clipped, flagOf, isBlank } from './loose';
import type { Remarks } from './remarks';

export type NewArmour = Omit<Armour, 'id'>;

/** Foundry and Datafort use the same keys, but Datafort's older files have one for both limbs. */
const KEYS: Record<Location, [own: string, pair?: string]> = {
  head: ['Head'],
  torso: ['Torso'],
  rightArm: ['rArm', 'arms'],
  leftArm: ['lArm', 'arms'],
  rightLeg: ['rLeg', 'legs'],
  leftLeg: ['lLeg', 'legs'],
};

export const UNNAMED_ARMOUR = 'Unnamed armour';

const IMPLANTED = /skin ?weave|sub-?dermal/i;

export function zonesOf(
  coverage: unknown,
  spOf: (zone: unknown) => unknown = (zone) => zone,
): Record<Location, unknown> {
  return byLocation((location) => {
    const [own, pair = own] = KEYS[location];
    return spOf(at(coverage, own) ?? at(coverage, pair));
  });
}

export function readArmour(found: FoundArmour, remarks: Remarks): NewArmour {
  const name = clipped(found.name) || UNNAMED_ARMOUR;
  const sp = byLocation((location) => {
    const label = `${name}: ${LOCATION_NAMES[location].toLowerCase()} SP`;
    const isBare = flagOf(found.sp[location]) === false;
    return isBare ? 0 : remarks.whole(found.sp[location], label, LIMITS.sp);
  });
  if (found.name !== '' && Object.values(found.sp).every(isBlank)) {
    remarks.needed.push(`${name}: no SP is given.`);
  }
  // Books print EV with either sign.
  const eitherSign = { min: -LIMITS.ev.max, max: LIMITS.ev.max };
  const ev = Math.abs(remarks.whole(found.ev, `${name}: EV`, eitherSign));
  return { name, sp, ev, worn: found.worn, implanted: found.implanted || IMPLANTED.test(name) };
}

export function bestSp({ sp }: NewArmour): number {
  return Math.max(...Object.values(sp));
}

/** No format says which layer is outside: the heaviest is, and implants are under all. */
export function outermostFirst(layers: NewArmour[], remarks: Remarks): NewArmour[] {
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
