import { type Action, instant, type Outcome } from '../contracts/action';
import { type Fighter, withCondition } from '../contracts/fighter';
import type { Fight, Scene } from '../contracts/scene';
import type { Form } from '../core/form';
import { clamp } from '../core/numbers';
import { type Term, term } from '../core/workings';

export function luckLeft(fight: Fight, fighter: Fighter): number {
  return Math.max(0, fight.damage.luck(fighter, fight.table) - fighter.condition.luckSpent);
}

export function spendLuck<F extends Fighter>(fighter: F, points: number): F {
  return withCondition(fighter, { luckSpent: fighter.condition.luckSpent + points });
}

/** Luck that is declared before a roll. The caller spends it. */
export function declareLuck(scene: Scene, form: Form, field = { id: 'luck', label: 'Luck' }): Term {
  const max = luckLeft(scene, scene.actor);
  if (max === 0) return term('Luck', 0);
  const points = form.number({ ...field, min: 0, max, initial: 0, place: 'chip' });
  return term('Luck', points);
}

export interface LuckPool {
  left: number;
  full: number;
  spend: Action;
  regain: Action;
  refill: Action;
}

export function luckPool(scene: Scene): LuckPool {
  const full = scene.damage.luck(scene.actor, scene.table);
  const left = luckLeft(scene, scene.actor);
  const setTo = (id: string, label: string, wanted: number): Action => {
    const points = clamp(wanted, 0, full);
    const outcome = (): Outcome => ({
      summary: `Luck ${points} of ${full}`,
      changed: [withCondition(scene.actor, { luckSpent: full - points })],
    });
    const limit = wanted < left ? 'No Luck is left.' : 'Luck is full.';
    return { ...instant(id, label, outcome), refusal: points === left ? limit : undefined };
  };
  return {
    left,
    full,
    spend: setTo('luck-spend', 'Spend Luck', left - 1),
    regain: setTo('luck-regain', 'Regain Luck', left + 1),
    refill: setTo('luck-refill', 'Refill', full),
  };
}
