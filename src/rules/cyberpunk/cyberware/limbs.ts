// Cyberlimbs: what each is with its options, and the damage that it has taken.
import type { Body, Status } from '../../core/shapes';
import { LIMBS, type Limb, type Location } from '../sheet/sheet';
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

const NAMES: Record<Limb, string> = {
  rightArm: 'Right cyberarm',
  leftArm: 'Left cyberarm',
  rightLeg: 'Right cyberleg',
  leftLeg: 'Left cyberleg',
};

const PAIRS: Record<'arms' | 'legs', Limb[]> = {
  arms: ['rightArm', 'leftArm'],
  legs: ['rightLeg', 'leftLeg'],
};

export function limbName(at: Limb): string {
  return NAMES[at];
}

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
  if (!fighter.sheet.cyberware) return [];
  return LIMBS.flatMap((at) => cyberlimbAt(fighter, at) ?? []);
}

export function limbState({ damage, useless, destroyed }: Cyberlimb): LimbState {
  if (damage >= destroyed) return 'destroyed';
  return damage >= useless ? 'useless' : 'working';
}

/** How many of a pair can be used. A cyberlimb replaces one that was `lost`. */
export function limbsInUse(fighter: Played, pair: keyof typeof PAIRS, lost: Limb[] = []): number {
  return PAIRS[pair].filter((at) => {
    const limb = cyberlimbAt(fighter, at);
    return limb ? limbState(limb) === 'working' : !lost.includes(at);
  }).length;
}

export function withLimbsOutOfUse(fighter: Played, status: Status): Status {
  const broken = cyberlimbsOf(fighter).filter((limb) => limbState(limb) !== 'working');
  if (broken.length === 0 || status.state === 'dead') return status;
  const words = broken.map((limb) => `${NAMES[limb.at].toLowerCase()} ${limbState(limb)}`);
  return { ...status, label: [status.label, ...words].join(', ') };
}

/** The damage of the strongest cyberarm's punch or crush, or cyberleg's kick, if one is working. */
export function cyberBlow(fighter: Played, blow: 'punch' | 'crush' | 'kick'): string | undefined {
  const pair = blow === 'kick' ? PAIRS.legs : PAIRS.arms;
  const dice = cyberlimbsOf(fighter)
    .filter((limb) => pair.includes(limb.at) && limbState(limb) === 'working')
    .map(({ punch }) => (blow === 'punch' ? punch : 2 * punch));
  return dice.length > 0 ? `${Math.max(...dice)}d6` : undefined;
}

/** The body picture, with its cyberlimbs. */
export function withCyberlimbs(limbs: Cyberlimb[], body: Body): Body {
  if (limbs.length === 0) return body;
  const sdp = limbs.map(({ at, damage, destroyed }) => [
    at,
    { left: Math.max(0, destroyed - damage), of: destroyed },
  ]);
  const that = (state: LimbState): Limb[] =>
    limbs.filter((limb) => limbState(limb) === state).map(({ at }) => at);
  const flesh = (body.lost ?? []).filter((part) => !limbs.some(({ at }) => at === part));
  return {
    ...body,
    cyberlimbs: Object.fromEntries(sdp),
    hurt: [...(body.hurt ?? []), ...that('useless')],
    lost: [...flesh, ...that('destroyed')],
  };
}
