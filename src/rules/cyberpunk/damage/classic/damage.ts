// One blow against armour and body.

import type { Roll } from '../../../core/dice';
import { UNROUNDED } from '../../../core/numbers';
import type { Body } from '../../../core/shapes';
import {
  atLeast,
  becomes,
  minus,
  plus,
  sum,
  term,
  times,
  type Working,
} from '../../../core/workings';
import type { LimbHit } from '../../cyberware/limb-hits';
import { type Cyberlimb, cyberlimbsOf, withCyberlimbs } from '../../cyberware/limbs';
import type { CyberpunkFighter } from '../../scene';
import { byLocation, type Layer, layersAt, rollLocation } from '../../sheet/armour';
import type { Limb, Location } from '../../sheet/sheet';
import { btm, plainSaves, type SaveBases, saveBases } from '../../sheet/stats';
import type { Blow } from './blow';
import { coverIn, layeredSp } from './layers';
import { armourAgainst, pastArmour } from './penetration';
import type { ClassicWounds } from './stored';
import { UNHURT, woundsOf } from './wounds';

/** More than this in one hit takes a limb, or in the head kills. */
export const MAIMING = 8;

/** The numbers of whoever is hit. */
export interface Victim {
  /** Outermost first. */
  layers: Record<Location, Layer[]>;
  btm: number;
  bases: SaveBases;
  cyberlimbs: Cyberlimb[];
  wounds: ClassicWounds;
}

export interface Hit extends LimbHit {
  /** 0 where the armour holds. */
  damage: Working;
  kills: boolean;
  severs: Limb | undefined;
}

export function victimOf(fighter: CyberpunkFighter, coverSp: number): Victim {
  return {
    layers: byLocation((at) => layersAt(fighter, at, coverSp)),
    btm: btm(fighter).value,
    bases: saveBases(fighter),
    cyberlimbs: cyberlimbsOf(fighter),
    wounds: woundsOf(fighter),
  };
}

/** Someone unhurt who is known only by armour, BTM and BODY. Books print BTM negative; either will do. */
export function plainVictim(layers: Layer[], btmAsWritten: number, body: number): Victim {
  return {
    layers: byLocation(() => layers.filter(({ value }) => value > 0)),
    btm: Math.abs(btmAsWritten),
    bases: plainSaves(body),
    cyberlimbs: [],
    wounds: UNHURT,
  };
}

export function bodyOf(victim: Victim, struck?: Location): Body {
  const armour = byLocation((at) => layeredSp(victim.layers[at]).value);
  const { lost } = victim.wounds;
  return withCyberlimbs(victim.cyberlimbs, {
    title: coverIn(victim.layers.torso) ? 'SP with cover' : 'SP',
    armour,
    lost,
    ...(struck && { struck }),
  });
}

export function rollHit(roll: Roll, blow: Blow, victim: Victim): Hit {
  const location = blow.at ?? rollLocation(roll, 'Location', () => ({ body: bodyOf(victim) }));
  const armour = armourAgainst(blow.load, victim.layers[location], location);
  const showingBody: Roll = (request) =>
    roll({ ...request, aside: () => ({ body: bodyOf(victim, location) }) });
  // Dice that cannot beat the armour are not asked for.
  const dealt = blow.most && blow.most.value <= armour.value ? blow.most : blow.damage(showingBody);
  const past = plus(dealt, minus(armour));
  if (past.value > 0 && victim.cyberlimbs.some(({ at }) => at === location)) {
    const toLimb = atLeast(pastArmour(past, blow.load, victim.layers[location]), 1);
    const damage = becomes(toLimb, 'A cyberlimb takes it all', 0);
    return { location, toLimb, damage, kills: false, severs: undefined };
  }
  const damage = past.value > 0 ? woundFrom(past, blow, victim, location) : atLeast(past, 0);

  const maims = damage.value > MAIMING;
  const isLimb = location !== 'head' && location !== 'torso';
  const severs = maims && isLimb && !victim.wounds.lost.includes(location) ? location : undefined;
  return { location, damage, kills: maims && location === 'head', severs };
}

function woundFrom(past: Working, blow: Blow, victim: Victim, location: Location): Working {
  const pierced = pastArmour(past, blow.load, victim.layers[location]);
  const placed = times(pierced, 'Head', location === 'head' ? 2 : 1, UNROUNDED);
  return atLeast(plus(placed, minus(term('BTM', victim.btm))), 1);
}

/** A fresh wound undoes a stabilising. */
export function withHit(wounds: ClassicWounds, { damage, kills, severs }: Hit): ClassicWounds {
  if (damage.value === 0) return wounds;
  return {
    ...wounds,
    damage: wounds.damage + damage.value,
    stabilised: false,
    care: undefined,
    killed: wounds.killed || kills,
    lost: severs ? [...wounds.lost, severs] : wounds.lost,
  };
}

export function totalDamage(hits: Hit[]): Working {
  const [only] = hits;
  if (only && hits.length === 1) return only.damage;
  const total = hits.reduce((damage, hit) => damage + hit.damage.value, 0);
  return sum('Damage', term(`${hits.length} hits`, total));
}
