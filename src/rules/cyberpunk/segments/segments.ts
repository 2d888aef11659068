import { cannotAct } from '../../able';
import type { Action } from '../../action';
import { withTurn } from '../../fighter';
import type { Clock, Panel } from '../../scene';
import { initiativeAction } from '../initiative';
import type { CyberpunkFighter, CyberpunkOrder, CyberpunkScene } from '../scene';
import {
  act,
  actingSegment,
  clockAfter,
  cutShort,
  hold,
  longAction,
  noAction,
  trigger,
} from './actions';
import { doing, queue } from './queue';
import { afterActing, afterTurn, comingSegments, turnOf } from './turn';

export const segments: CyberpunkOrder = {
  options: [],
  turnsPerRound: 1,
  initiative,
  panel,
  queue,
  next: act,
  newTurn: ({ actor }) => withTurn(actor, { segments: afterTurn(turnOf(actor)) }),
  sight: () => ({}),

  price(scene) {
    const segment = actingSegment(scene);
    if (segment === undefined) {
      // Plenty of shots are fired before any initiative, and those are not counted.
      const isCounting = turnOf(scene.actor).total !== null;
      const reason = isCounting ? noAction(scene) : undefined;
      // A lone phone cannot tell a turn that is used up from a fight that is over.
      const objection = scene.clock ? { refusal: reason } : { warning: reason };
      return { modifiers: [], ...objection, pay: (actor) => actor };
    }
    return {
      modifiers: [],
      pay: (actor) => withTurn(actor, { segments: afterActing(actor, segment) }),
      clock: clockAfter(scene),
    };
  },
};

function initiative(scene: CyberpunkScene): Action {
  const { actor, clock } = scene;
  const turn = turnOf(actor);
  // A lone player's roll also ends their last turn. In an encounter the referee has done that.
  const endsTurn = !clock && turn.total !== null;
  const start = endsTurn ? afterTurn(turn) : turn;
  const carried = start.spent.length === 0 && start.busyUntil !== undefined;
  return initiativeAction(scene, (total) => {
    const segments = { total, spent: [], ...(carried && { busyUntil: start.busyUntil }) };
    const fighter = withTurn(actor, { segments });
    return { fighter, words: planWords(fighter, clock) };
  });
}

function panel(scene: CyberpunkScene): Panel {
  const { actor, clock } = scene;
  const { total, spent, holding, busyUntil } = turnOf(actor);
  const coming = comingSegments(actor, clock);
  const actions: Action[] = [];
  if (holding !== undefined) actions.push(trigger(scene));
  if (coming.length > 0) actions.push(act(scene), hold(scene), longAction(scene));
  if (busyUntil !== undefined) actions.push(cutShort(scene));
  const again = clock ? 'Reroll' : 'New turn';
  actions.push({ ...initiative(scene), ...(total !== null && { label: again }) });
  const outlook = cannotAct(scene) ? 'cannot act' : planWords(actor, clock);

  return {
    title: 'Initiative',
    note: doing(actor) ?? (total === null ? undefined : outlook),
    steps: [
      ...spent.map((segment) => ({ text: `${segment}`, state: 'spent' as const })),
      ...coming.map((segment, index) => ({
        text: `${segment}`,
        state: index === 0 ? ('next' as const) : ('later' as const),
      })),
    ],
    actions,
  };
}

function planWords(fighter: CyberpunkFighter, clock: Clock | undefined): string {
  const coming = comingSegments(fighter, clock);
  if (coming.length === 0) return 'no action left';
  // Where there is a clock, it is the referee who is reading.
  const isOwn = fighter.kind === 'player' && !clock;
  return `${isOwn ? 'you act' : 'acts'} on ${coming.join(', ')}`;
}
