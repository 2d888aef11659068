// One blow against armour and body.

import type { Roll } from '../../../core/dice';
import { DOWN, UNROUNDED } from '../../../core/numbers';
import type { Body } from '../../../core/shapes';
import {
  atLeast,
  minus,
  plus,
  rounded,
  sum,
  type Term,
  term,
  times,
  type Working,
} from '../../../core/workings';
import type { CyberpunkFighter } from '../../scene';
import { byLocation, LOCATION_NAMES, layersAt, rollLocation } from '../../sheet/armour';
import { PIERCING, type Piercing } from '../../sheet/piercing';
import type { Location } from '../../sheet/sheet';
import { btm, stat } from '../../sheet/stats';
import type { Blow } from './blow';
import { layeredSp } from './layers';
import type { ClassicWounds, Limb } from './stored';
import { UNHURT, woundsOf } from './wounds';

/** More than this in one hit takes a limb, or in the head kills. */
export const MAIMING = 8;

/** The numbers of whoever is hit. */
export interface Victim {
  sp: Record<Location, number>;
  btm: number;
  body: Term;
  wounds: ClassicWounds;
}

export interface Hit {
  location: Location;
  /** 0 where the armour holds. */
  damage: Working;
  kills: boolean;
  severs: Limb | undefined;
}

export function victimOf(fighter: CyberpunkFighter, coverSp: number): Victim {
  return {
    sp: byLocation((at) => layeredSp(layersAt(fighter, at, coverSp)).value),
    btm: btm(fighter).value,
    body: stat(fighter, 'BODY'),
    wounds: woundsOf(fighter),
  };
}

/** Someone unhurt who is known only by three numbers. Books print BTM negative; either will do. */
export function plainVictim(sp: number, btmAsWritten: number, body: number): Victim {
  return {
    sp: byLocation(() => sp),
    btm: Math.abs(btmAsWritten),
    body: term('BODY', body),
    wounds: UNHURT,
  };
}

export function bodyOf(victim: Victim, struck?: Location): Body {
  return { title: 'SP', armour: victim.sp, ...(struck && { struck }) };
}

export function rollHit(roll: Roll, blow: Blow, victim: Victim): Hit {
  const location = blow.at ?? rollLocation(roll, 'Location', () => ({ body: bodyOf(victim) }));
  const armour = armourAgainst(blow.piercing, victim, location);
  const showingBody: Roll = (request) =>
    roll({ ...request, aside: () => ({ body: bodyOf(victim, location) }) });
  // Dice that cannot beat the armour are not asked for.
  const dealt = blow.most && blow.most.value <= armour.value ? blow.most : blow.damage(showingBody);
  const past = plus(dealt, minus(armour));
  const damage = past.value > 0 ? woundFrom(past, blow, victim, location) : atLeast(past, 0);

  const maims = damage.value > MAIMING;
  const isLimb = location !== 'head' && location !== 'torso';
  const severs = maims && isLimb && !victim.wounds.lost.includes(location) ? location : undefined;
  return { location, damage, kills: maims && location === 'head', severs };
}

function armourAgainst(piercing: Piercing, victim: Victim, location: Location): Term {
  const sp = victim.sp[location];
  const label = `${LOCATION_NAMES[location]} SP`;
  const { spDivisor } = PIERCING[piercing];
  if (spDivisor === 1) return term(label, sp);
  const source = piercing === 'half' ? '' : ' (stand-in)';
  return term(`${label} ${sp} ÷ ${spDivisor}${source}`, Math.floor(sp / spDivisor));
}

function woundFrom(past: Working, blow: Blow, victim: Victim, location: Location): Working {
  const pierced =
    blow.piercing === 'none' ? past : rounded(past, 'Armour piercing ÷ 2', past.value / 2, DOWN);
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
