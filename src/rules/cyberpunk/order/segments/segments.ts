import { cannotAct } from '../../../common/able';
import type { Action } from '../../../contracts/action';
import { withPlace } from '../../../contracts/fighter';
import type { Panel } from '../../../contracts/scene';
import type { CyberpunkFighter, CyberpunkOrder, CyberpunkScene } from '../../scene';
import { initiativeModifier } from '../../sheet/stats';
import { initiativeAction } from '../initiative';
import {
  act,
  actingSegment,
  clockAfter,
  cutShort,
  hold,
  longAction,
  noAction,
  triggers,
} from './actions';
import { countIn, doing, queue } from './queue';
import { afterActing, afterTurn, byTheCount, comingSegments, turnOf, unoccupied } from './turn';

export const segments: CyberpunkOrder = {
  options: [],
  turnsPerRound: 1,
  initiative,
  panel,
  queue,
  next: act,
  newTurn: ({ actor }) => withPlace(actor, { segments: afterTurn(turnOf(actor)) }),
  sight: () => ({}),
  count: (fight) => (fight.clock?.segment === undefined ? undefined : countIn(fight)),

  settle(scene) {
    const { actor, clock } = scene;
    if (!cannotAct(scene)) return actor;
    return withPlace(actor, { segments: unoccupied(turnOf(actor), clock) });
  },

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
      pay: (actor) => withPlace(actor, { segments: afterActing(actor, segment) }),
      clock: clockAfter(scene, segment),
    };
  },
};

function initiative(scene: CyberpunkScene): Action {
  const { actor, clock } = scene;
  const turn = turnOf(actor);
  // A lone player's roll also ends their last turn. In an encounter the referee has done that.
  const endsTurn = !clock && turn.total !== null;
  const start = endsTurn ? afterTurn(turn) : turn;
  // There a second roll only corrects the first, so the actions that were taken stay paid for.
  const paid = start.spent.length * initiativeModifier(actor).value;
  return initiativeAction(scene, (total) => {
    const segments = { ...start, total: byTheCount(total - paid, clock) };
    const fighter = withPlace(actor, { segments });
    return { fighter, words: planWords(scene, fighter) };
  });
}

function panel(scene: CyberpunkScene): Panel {
  const { actor, clock } = scene;
  const { total, spent, holding, busyUntil } = turnOf(actor);
  const isDown = cannotAct(scene) !== undefined;
  const coming = isDown ? [] : comingSegments(actor, clock);
  const actions: Action[] = [];
  if (holding !== undefined) actions.push(...triggers(scene));
  if (coming.length > 0) actions.push(act(scene), hold(scene), longAction(scene));
  if (busyUntil !== undefined) actions.push(cutShort(scene));
  const again = clock ? 'Reroll' : 'New turn';
  actions.push({ ...initiative(scene), ...(total !== null && { label: again }) });
  const outlook = isDown ? 'cannot act' : planWords(scene, actor);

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

function planWords({ clock, strangers }: CyberpunkScene, fighter: CyberpunkFighter): string {
  const coming = comingSegments(fighter, clock);
  if (coming.length === 0) return 'no action left';
  // In a whole encounter, it is the referee who is reading.
  const isOwn = strangers !== undefined || (fighter.kind === 'player' && !clock);
  return `${isOwn ? 'you act' : 'acts'} on ${coming.join(', ')}`;
}
