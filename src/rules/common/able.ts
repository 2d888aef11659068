// What those who are out, and the dead, may still do, and what they lose by falling.

import type { Action } from '../contracts/action';
import { asTheyStood, type Fighter, type Sheet, withPlace } from '../contracts/fighter';
import type { Fight, Scene, Stranger } from '../contracts/scene';
import { canAct } from '../core/shapes';
import { withoutEffects } from './effects';

/** A simultaneous hit does not count yet. */
export function isAble({ damage, table }: Fight, fighter: Fighter): boolean {
  return canAct(damage.status(asTheyStood(fighter), table));
}

/** Whether someone is in the fight and able, be they a fighter or a stranger. */
export function isUp(fight: Fight, id: string | undefined): boolean {
  const fighter = fight.fighters.find((one) => one.id === id);
  if (fighter) return isAble(fight, fighter);
  return (fight.strangers ?? []).some((one) => one.id === id && !one.down);
}

/** Why the actor is in no state to act, or even to react. A simultaneous hit does not count yet. */
export function cannotAct(scene: Scene): string | undefined {
  const { damage, actor, table } = scene;
  const status = damage.status(asTheyStood(actor), table);
  return canAct(status) ? undefined : `${actorWho(scene, 'cannot')} act: ${status.label}.`;
}

/** The action, refused if the actor lacks what it needs. */
export function ifAble(scene: Scene, action: Action): Action {
  const isDead = scene.damage.status(scene.actor, scene.table).state === 'dead';
  const isBarred = action.needs === 'consciousness' || (action.needs === 'life' && isDead);
  const refusal = isBarred ? cannotAct(scene) : undefined;
  return refusal ? { ...action, refusal } : action;
}

export function living<S extends Sheet>({ fighters, damage, table }: Fight<S>): Fighter<S>[] {
  return fighters.filter((fighter) => damage.status(fighter, table).state !== 'dead');
}

/** The living, whether their numbers are on this phone or not. */
export function allAlive(fight: Fight): (Fighter | Stranger)[] {
  return [...living(fight), ...(fight.strangers ?? [])];
}

/**
 * The fight without the states that have lost their cause. Every fight is read through this, so it
 * does not matter how someone fell: by a hit, a mark, a report or a change to their sheet.
 */
export function settled(fight: Fight): Fight {
  const fighters = fight.fighters.map((fighter) => {
    const dropsGuard = fighter.place.defending && cannotAct({ ...fight, actor: fighter });
    const guarded = dropsGuard ? withPlace(fighter, { defending: false }) : fighter;
    const actor = released(fight, guarded);
    return fight.order.settle?.({ ...fight, actor }) ?? actor;
  });
  return { ...fight, fighters };
}

/** A grip ends when its keeper goes down. Of one who is not in this fight, nothing is known. */
function released(fight: Fight, fighter: Fighter): Fighter {
  if (!fighter.condition.effects?.some(({ by }) => by)) return fighter;
  const known = [...fight.fighters, ...(fight.strangers ?? [])];
  const fallen = known.filter(({ id }) => !isUp(fight, id)).map(({ id }) => id);
  return withoutEffects(fighter, ({ by = '' }) => fallen.includes(by));
}

/** Starts a sentence about the actor, who among strangers is also its reader. */
export function actorWho({ actor, strangers }: Scene, verb: 'is' | 'has' | 'cannot'): string {
  const yours = { is: 'are', has: 'have', cannot: 'cannot' };
  return strangers ? `You ${yours[verb]}` : `${actor.name} ${verb}`;
}
