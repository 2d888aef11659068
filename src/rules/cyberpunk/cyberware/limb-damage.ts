// Marking and mending a cyberlimb, which Play's first download has no use for.
import { type Fighter, withCondition } from '../../contracts/fighter';
import type { CyberpunkSheet } from '../sheet/sheet';
import { type Cyberlimb, cyberlimbsOf, limbState } from './limbs';

/** "21 of 30, useless" */
export function limbWords(limb: Cyberlimb): string {
  const state = limbState(limb);
  const outlook = state === 'working' ? `useless at ${limb.useless}` : state;
  return `${limb.damage} of ${limb.destroyed}, ${outlook}`;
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
