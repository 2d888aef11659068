import { declareLuck, spendLuck } from '../../common/luck';
import type { Form } from '../../core/form';
import type { FuzionScene, Guard, Method } from '../scene';
import { latest } from './land';

/** Whoever rolls the defence may add Luck. The scene's actor is the one attacked. */
export function withLuck(
  scene: FuzionScene,
  form: Form,
  method: Method,
  guard: Guard,
  field?: { id: string; label: string },
): Guard {
  const { defender } = guard;
  // A guest who comes to someone's aid keeps their Luck on their own phone.
  const isAtHand = defender.id === scene.actor.id || defender.kind !== 'guest';
  if (!isAtHand || !method.defence(guard, scene.actor).rolls) return guard;
  const luck = declareLuck({ ...scene, actor: defender }, form, field);
  if (luck.value === 0) return guard;
  return {
    ...guard,
    modifiers: [...guard.modifiers, luck],
    settle(missed) {
      const settled = guard.settle(missed);
      const lucky = spendLuck(latest(defender, settled.changed), luck.value);
      return { ...settled, changed: [...settled.changed, lucky] };
    },
  };
}
