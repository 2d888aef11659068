// Cyberlimbs: what each is with its options, and the damage that it has taken.
import { type Fighter, withCondition } from '../../contracts/fighter';
import type { Body } from '../../core/shapes';
import { type CyberpunkSheet, LIMBS, type Limb, type Location } from '../sheet/sheet';
import type { Played } from '../sheet/stats';

export interface Cyberlimb {
  /** Of its item. */
  id: string;
  at: Limb;
  useless: number;
  destroyed: number;
  /** In d6. A kick or a crush has twice as many. */
  punch: number;
  damage: number;
}

export type LimbState = 'working' | 'useless' | 'destroyed';

export function cyberlimbAt({ sheet, condition }: Played, at: Location): Cyberlimb | undefined {
  const { cyberware = [] } = sheet;
  const item = cyberware.find(({ limb }) => limb?.at === at);
  if (!item?.limb) return undefined;
  const options = cyberware.flatMap(({ limbOption, active }) =>
    active && limbOption?.at === at ? [limbOption] : [],
  );
  const sdp = options.reduce((total, option) => total + option.sdp, 0);
  const { limb } = item;
  return {
    id: item.id,
    at: limb.at,
    useless: limb.useless + sdp,
    destroyed: Math.max(limb.useless, limb.destroyed) + sdp,
    punch: Math.max(limb.punch, ...options.map(({ punch }) => punch)),
    damage: condition.limbDamage?.[item.id] ?? 0,
  };
}

export function cyberlimbsOf(fighter: Played): Cyberlimb[] {
  return LIMBS.flatMap((at) => cyberlimbAt(fighter, at) ?? []);
}

export function limbState({ damage, useless, destroyed }: Cyberlimb): LimbState {
  if (damage >= destroyed) return 'destroyed';
  return damage >= useless ? 'useless' : 'working';
}

export function isOutOfUse(fighter: Played, at: Location): boolean {
  const limb = cyberlimbAt(fighter, at);
  return limb !== undefined && limbState(limb) !== 'working';
}

/** The damage of the strongest cyberarm's punch or cyberleg's kick, if one is working. */
export function cyberBlow(fighter: Played, blow: 'punch' | 'kick'): string | undefined {
  const pair: Limb[] = blow === 'punch' ? ['rightArm', 'leftArm'] : ['rightLeg', 'leftLeg'];
  const dice = cyberlimbsOf(fighter)
    .filter((limb) => pair.includes(limb.at) && limbState(limb) === 'working')
    .map(({ punch }) => (blow === 'punch' ? punch : 2 * punch));
  return dice.length > 0 ? `${Math.max(...dice)}d6` : undefined;
}

/** Damage stops adding up once the limb is destroyed. */
export function withLimbDamage<F extends Fighter>(fighter: F, limb: Cyberlimb, damage: number): F {
  const taken = { [limb.id]: Math.min(damage, limb.destroyed) };
  return withCondition(fighter, { limbDamage: { ...fighter.condition.limbDamage, ...taken } });
}

export function withLimbsMended<F extends Fighter<CyberpunkSheet>>(fighter: F): F {
  const damaged = cyberlimbsOf(fighter).filter(({ damage }) => damage > 0);
  return damaged.reduce((mended, limb) => withLimbDamage(mended, limb, 0), fighter);
}

/** The body picture, with its cyberlimbs. */
export function withCyberlimbs(fighter: Played, body: Body): Body {
  const limbs = cyberlimbsOf(fighter);
  if (limbs.length === 0) return body;
  const sdp = limbs.map(({ at, damage, destroyed }) => [
    at,
    { left: Math.max(0, destroyed - damage), of: destroyed },
  ]);
  const that = (state: LimbState): Limb[] =>
    limbs.filter((limb) => limbState(limb) === state).map(({ at }) => at);
  const flesh = (body.lost ?? []).filter((part) => !cyberlimbAt(fighter, part));
  return {
    ...body,
    cyberlimbs: Object.fromEntries(sdp),
    hurt: [...(body.hurt ?? []), ...that('useless')],
    lost: [...flesh, ...that('destroyed')],
  };
}
