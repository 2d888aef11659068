import { byLocation, LOCATION_NAMES } from '../../rules/cyberpunk/armour';
import { type Armour, LIMITS, LOCATIONS, type Location } from '../../rules/cyberpunk/sheet';
import type { FoundArmour } from './found';
import { at, clipped, flagOf } from './loose';
import type { Remarks } from './remarks';

export type NewArmour = Omit<Armour, 'id'>;

/** Foundry and Datafort use the same keys, but for letter case. */
const KEYS: Record<Location, string> = {
  head: 'Head',
  torso: 'Torso',
  rightArm: 'rArm',
  leftArm: 'lArm',
  rightLeg: 'rLeg',
  leftLeg: 'lLeg',
};

export const IMPLANTED = /skin ?weave|sub-?dermal/i;

export function zonesOf(
  coverage: unknown,
  spOf: (zone: unknown) => unknown = (zone) => zone,
): Record<Location, unknown> {
  return byLocation((location) => spOf(at(coverage, KEYS[location])));
}

export function readArmour(found: FoundArmour, remarks: Remarks): NewArmour {
  const name = clipped(found.name) || 'Unnamed armour';
  const sp = byLocation((location) => {
    const label = `${name}: ${LOCATION_NAMES[location].toLowerCase()} SP`;
    const isBare = flagOf(found.sp[location]) === false;
    return isBare ? 0 : remarks.whole(found.sp[location], label, LIMITS.sp);
  });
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
