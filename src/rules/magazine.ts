import type { Action } from './action';
import { type Fighter, withCondition } from './fighter';
import type { Scene } from './scene';

interface Loaded {
  id: string;
  /** 0 where rounds are not counted. */
  magazine: number;
}

export function roundsLeft(fighter: Fighter, weapon: Loaded): number {
  if (weapon.magazine === 0) return Infinity;
  return Math.max(0, weapon.magazine - (fighter.condition.roundsFired[weapon.id] ?? 0));
}

function withRoundsLeft<F extends Fighter>(fighter: F, weapon: Loaded, left: number): F {
  if (weapon.magazine === 0) return fighter;
  const roundsFired = { ...fighter.condition.roundsFired, [weapon.id]: weapon.magazine - left };
  return withCondition(fighter, { roundsFired });
}

export function fire<F extends Fighter>(fighter: F, weapon: Loaded, rounds: number): F {
  return withRoundsLeft(fighter, weapon, Math.max(0, roundsLeft(fighter, weapon) - rounds));
}

export function reloaded<F extends Fighter>(fighter: F, weapon: Loaded): F {
  return withRoundsLeft(fighter, weapon, weapon.magazine);
}

/** The reload that it would take to fire this many rounds. */
export function reloadNeeded(scene: Scene, weapon: Loaded, rounds: number): Action | undefined {
  if (roundsLeft(scene.actor, weapon) >= rounds) return undefined;
  return scene.damage.weapons(scene).find(({ id }) => id === weapon.id)?.reload;
}
