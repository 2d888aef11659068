import { canAct } from '../core/shapes';
import { asTheyStood } from '../fighter';
import type { CyberpunkScene } from './scene';

/** Why the actor is in no state to act. A simultaneous hit does not count yet. */
export function cannotAct({ damage, actor, table }: CyberpunkScene): string | undefined {
  const status = damage.status(asTheyStood(actor), table);
  return canAct(status) ? undefined : `${actor.name} cannot act: ${status.label}.`;
}
