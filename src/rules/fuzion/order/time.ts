// Spending an action, under either turn order.
import { actorWho, cannotAct } from '../../common/able';
import { type Action, instant, type Outcome } from '../../contracts/action';
import { withPlace } from '../../contracts/fighter';
import type { FuzionFight, FuzionFighter, FuzionScene, Price } from '../scene';

export function isDazed({ damage }: FuzionFight, fighter: FuzionFighter): boolean {
  return damage.isDazed?.(fighter) ?? false;
}

export const DAZED_NOTE = 'Dazed: loses the next action';

/** Why the actor cannot begin an action now. */
export function hindrance(scene: FuzionScene): string | undefined {
  const { actor } = scene;
  const dazed = isDazed(scene, actor)
    ? `${actorWho(scene, 'is')} Dazed, and must lose an action first.`
    : undefined;
  return cannotAct(scene) ?? dazed;
}

/** Any action ends a dodge. */
export function paying(price: Price, actor: FuzionFighter): FuzionFighter {
  return withPlace(price.pay(actor), { defending: false });
}

/** Spends the action on something that the app need not resolve, or loses it to being Dazed. */
export function nextAction(scene: FuzionScene, price: Price): Action {
  const { actor } = scene;
  const dazed = isDazed(scene, actor);
  const action = instant('next', dazed ? 'Lose the action' : 'Act', () => ({
    summary: dazed ? 'Dazed: lost an action' : 'Acted',
    changed: [withPlace(paying(price, actor), { dazed: false })],
    clock: price.clock,
  }));
  return { ...action, note: price.note, refusal: price.refusal };
}

/** One tap that takes a whole phase. `deed` gets the actor with the time already paid. */
export function phaseAction(
  scene: FuzionScene,
  id: string,
  label: string,
  deed: (actor: FuzionFighter) => Outcome,
): Action {
  const price = scene.order.phasePrice(scene);
  const outcome = (): Outcome => ({ ...deed(paying(price, scene.actor)), clock: price.clock });
  const refusal = hindrance(scene) ?? price.refusal;
  return { ...instant(id, label, outcome), note: price.note, needs: 'consciousness', refusal };
}
