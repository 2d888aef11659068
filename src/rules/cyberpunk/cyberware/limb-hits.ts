// A hit on a cyberlimb, which both damage systems take off its SDP and not off the body.
import { seenHit } from '../../common/target';
import type { Seen } from '../../contracts/action';
import type { Working } from '../../core/workings';
import type { CyberpunkFighter } from '../scene';
import { LOCATION_NAMES } from '../sheet/armour';
import type { Location } from '../sheet/sheet';
import { limbWords, withLimbDamage } from './limb-damage';
import { cyberlimbAt, cyberlimbsOf, limbName } from './limbs';

export interface LimbHit {
  location: Location;
  /** What gets through to a cyberlimb there. Such a hit makes no wound. */
  toLimb?: Working;
}

export function withLimbHit(fighter: CyberpunkFighter, hit: LimbHit): CyberpunkFighter {
  const limb = cyberlimbAt(fighter, hit.location);
  if (!limb || !hit.toLimb) return fighter;
  return withLimbDamage(fighter, limb, limb.damage + hit.toLimb.value);
}

/** A line for each cyberlimb that was hit: "Right cyberarm takes 9: 21 of 30, useless". */
export function limbHitWords(after: CyberpunkFighter, hits: LimbHit[]): string[] {
  return cyberlimbsOf(after).flatMap((limb) => {
    const taken = hits.flatMap(({ location, toLimb }) =>
      location === limb.at && toLimb ? toLimb.value : [],
    );
    if (taken.length === 0) return [];
    return `${limbName(limb.at)} takes ${taken.join(' + ')}: ${limbWords(limb)}`;
  });
}

export function seenHits(victim: CyberpunkFighter, isWound: boolean, hits: LimbHit[]): Seen[] {
  const places = hits.map(({ location }) => LOCATION_NAMES[location]);
  const seen = seenHit(victim, isWound, places);
  const isLimbOnly = !isWound && hits.some(({ toLimb }) => toLimb);
  return isLimbOnly ? seen.map((hit) => ({ ...hit, result: 'damaged' })) : seen;
}
