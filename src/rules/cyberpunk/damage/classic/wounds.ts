// The 40 boxes, and the wound state that they give.

import type { Fighter } from '../../../contracts/fighter';
import { clamp, range } from '../../../core/numbers';
import type { Box, Status, Track } from '../../../core/shapes';
import { cyberlimbAt, limbsInUse, withLimbsOutOfUse } from '../../cyberware/limbs';
import type { CyberpunkFighter } from '../../scene';
import { LOCATION_NAMES } from '../../sheet/armour';
import type { Limb } from '../../sheet/sheet';
import { boxState } from '../boxes';
import type { ClassicWounds } from './stored';

export const BOXES = 40;
export const BOXES_PER_STATE = 4;

/** A wound state is its place in this list, which is also what it takes off a stun save. */
export const STATES = ['Light', 'Serious', 'Critical', ...range(0, 6).map((n) => `Mortal ${n}`)];
export const SERIOUS = 1;
export const CRITICAL = 2;
export const MORTAL = 3;

export const UNHURT: ClassicWounds = {
  damage: 0,
  stunned: false,
  stabilised: false,
  killed: false,
  lost: [],
};

export function woundsOf(fighter: Fighter): ClassicWounds {
  return fighter.condition.wounds.classic ?? UNHURT;
}

/** No damage at all counts as Light, which has no effect. */
export function stateAt(damage: number): number {
  return clamp(Math.ceil(damage / BOXES_PER_STATE) - 1, 0, STATES.length - 1);
}

export function stateName(damage: number): string {
  if (damage > BOXES) return 'Past Mortal 6';
  return damage === 0 ? 'Unhurt' : `${STATES[stateAt(damage)]}`;
}

export function isDead({ damage, killed }: ClassicWounds): boolean {
  return killed || damage > BOXES;
}

export function isDown(wounds: ClassicWounds): boolean {
  return wounds.stunned || isDead(wounds);
}

export function isMortal(wounds: ClassicWounds): boolean {
  return stateAt(wounds.damage) >= MORTAL && !isDead(wounds);
}

/** Owes a death save each turn. */
export function isDying(wounds: ClassicWounds): boolean {
  return isMortal(wounds) && !wounds.stabilised;
}

export function limbsLeft(fighter: CyberpunkFighter, pair: 'arms' | 'legs'): number {
  return limbsInUse(fighter, pair, woundsOf(fighter).lost);
}

function lossWords(limb: Limb): string {
  return `${LOCATION_NAMES[limb].toLowerCase()} lost`;
}

export function statusOf(wounds: ClassicWounds): Status {
  if (isDead(wounds)) return { state: 'dead', label: 'Dead' };
  const words = [stateName(wounds.damage)];
  if (wounds.stunned) words.push('stunned');
  if (isMortal(wounds) && wounds.stabilised) words.push('stabilised');
  const label = [...words, ...wounds.lost.map(lossWords)].join(', ');
  if (wounds.stunned) return { state: 'out', label };
  return { state: wounds.damage > 0 ? 'hurt' : 'unhurt', label };
}

/** A limb is no longer lost once a cyberlimb is in its place. */
export function statusNow(fighter: CyberpunkFighter): Status {
  const wounds = woundsOf(fighter);
  const lost = wounds.lost.filter((at) => !cyberlimbAt(fighter, at));
  return withLimbsOutOfUse(fighter, statusOf({ ...wounds, lost }));
}

export function damageTrack(marked: number, pending = 0): Track {
  const total = marked + pending;
  const box = (number: number): Box => ({
    text: `${number}`,
    state: boxState(number, marked, pending),
  });
  const rows = STATES.map((title, state) => {
    const before = state * BOXES_PER_STATE;
    return { title, boxes: range(before + 1, before + BOXES_PER_STATE).map(box) };
  });
  const note = `${total} of ${BOXES}${pending > 0 ? ' after this hit' : ''}`;
  return { kind: 'boxes', title: 'Damage', note, boxName: 'Box', rows };
}
