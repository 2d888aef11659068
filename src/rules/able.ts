import { canAct } from './core/shapes';
import { asTheyStood, type Fighter, type Sheet } from './fighter';
import type { Fight, Scene } from './scene';

/** Why the actor is in no state to act, or even to react. A simultaneous hit does not count yet. */
export function cannotAct({ damage, actor, table }: Scene): string | undefined {
  const status = damage.status(asTheyStood(actor), table);
  return canAct(status) ? undefined : `${actor.name} cannot act: ${status.label}.`;
}

export function living<S extends Sheet>({ fighters, damage, table }: Fight<S>): Fighter<S>[] {
  return fighters.filter((fighter) => damage.status(fighter, table).state !== 'dead');
}
