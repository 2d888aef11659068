// The states that hand to hand leaves, and what the rest of the rules make of them.

import { effectOn, shownOn } from '../../common/effects';
import type { Named } from '../../common/target';
import type { Effect } from '../../contracts/effect';
import { type Term, term } from '../../core/workings';
import type { Modifier } from '../attack/modifiers';
import type { CyberpunkFighter, CyberpunkScene, Sight } from '../scene';

export const GRIPS = { grappled: 'Grappled', held: 'Held', choked: 'Choked' };
export type Grip = keyof typeof GRIPS;

export const PRONE: Effect = { id: 'prone', name: 'Prone', bonuses: [], isShown: true };
export const OFF_BALANCE: Effect = {
  id: 'off-balance',
  name: 'Off balance',
  bonuses: [{ to: 'attack', amount: -2 }],
  isForOneAttack: true,
};
/** The sweeper's phone may not know yet whether it worked, so this only offers the bonus. */
export const SWEEPING: Effect = {
  id: 'sweeping',
  name: 'Sweep',
  bonuses: [],
  isForOneAttack: true,
};
/** On the one who chokes, until the turn ends. */
export const CHOKING: Effect = { id: 'choking', name: 'Choking', bonuses: [] };
export const DODGING: Effect = {
  id: 'dodging',
  name: 'Dodging',
  bonuses: [{ to: 'rolls', amount: -3 }],
  isShown: true,
};

const AFTER_SWEEP: Modifier = {
  id: 'swept',
  name: 'After a sweep',
  value: 2,
  label: 'After a sweep +2',
  common: true,
};

export function isGrip({ id }: Pick<Effect, 'id'>): boolean {
  return Object.hasOwn(GRIPS, id);
}

/** The actor's grips on someone. One that nobody is known to keep may be anyone's. */
export function gripsOn(scene: CyberpunkScene, who: Named): string[] {
  const own = shownOn(scene, who).filter(({ by = scene.actor.id }) => by === scene.actor.id);
  return own.filter(isGrip).map(({ id }) => id);
}

export function pinned(fighter: CyberpunkFighter): string | undefined {
  return effectOn(fighter, 'held') && `${fighter.name} is held, and has to escape first.`;
}

export function hasChoked(fighter: CyberpunkFighter): string | undefined {
  return effectOn(fighter, CHOKING.id) && 'A choke does its damage once a turn.';
}

/** The attacker's −2, as the defender's phone can count it. */
export function dodging(defender: CyberpunkFighter): Term {
  return term('Dodging', effectOn(defender, DODGING.id) ? 2 : 0);
}

/** What the turn order knows of an attack, with what holds and sweeps add. */
export function sightOf(scene: CyberpunkScene, who: Named | undefined, sight: Sight): Sight {
  const shown = who ? shownOn(scene, who).map(({ id }) => id) : [];
  const hasSwept = effectOn(scene.actor, SWEEPING.id) !== undefined;
  const isDown = shown.includes(PRONE.id) || sight.isProne === true;
  const modifiers = [...(sight.modifiers ?? [])];
  if (shown.includes('held')) modifiers.push('immobile');
  if (hasSwept && isDown) modifiers.push(AFTER_SWEEP.id);
  const extraModifiers = [...(sight.extraModifiers ?? []), ...(hasSwept ? [AFTER_SWEEP] : [])];
  return { ...sight, modifiers, extraModifiers };
}
