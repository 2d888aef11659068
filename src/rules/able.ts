import { canAct } from './core/shapes';
import { asTheyStood } from './fighter';
import type { Scene } from './scene';

/** Why the actor is in no state to act, or even to react. A simultaneous hit does not count yet. */
export function cannotAct({ damage, actor, table }: Scene): string | undefined {
  const status = damage.status(asTheyStood(actor), table);
  return canAct(status) ? undefined : `${actor.name} cannot act: ${status.label}.`;
}
