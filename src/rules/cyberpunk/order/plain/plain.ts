// The plain turn order: highest initiative first, and each takes all their actions in one go.

import { type Action, instant } from '../../../contracts/action';
import { withPlace } from '../../../contracts/fighter';
import type { Panel } from '../../../contracts/scene';
import { counted, numeral } from '../../../core/numbers';
import { term } from '../../../core/workings';
import type { CyberpunkFighter, CyberpunkOrder, CyberpunkScene } from '../../scene';
import { FURTHER_ACTIONS, furtherAction, tallied } from '../further-actions';
import { initiativeAction } from '../initiative';
import { count, queue, turnOf, UNROLLED } from './queue';
import type { PlainTurn } from './stored';

const SNAP_SHOT = term('Snap shot', 3);
const SNAP_CHOICES = [{ id: 'snap', label: 'Snap shot: +3, and −3 to hit', common: true }];

export const plain: CyberpunkOrder = {
  options: [FURTHER_ACTIONS],
  turnsPerRound: 1,
  initiative,
  panel,
  queue,
  count,
  next: endGo,
  newTurn: ({ actor }) => withPlace(actor, { plain: UNROLLED }),

  sight({ actor }, _, weapon) {
    const { snap, actions, firing } = turnOf(actor);
    const goesOn = firing !== undefined && firing.weapon === weapon?.id;
    const isFirstAction = actions === (goesOn ? 1 : 0);
    return snap && isFirstAction ? { modifiers: ['snap'] } : {};
  },

  price({ actor, table }, deed) {
    const turn = turnOf(actor);
    // Plenty of shots are fired outside a turn, and those are not counted.
    if (turn.total === null) return { modifiers: [], pay: (fighter) => fighter };
    const after = tallied(turn, deed);
    const pay = (fighter: CyberpunkFighter): CyberpunkFighter => changeTurn(fighter, after);
    if (after.actions === 1) return { modifiers: [], pay };
    const penalty = furtherAction(table, after.actions);
    const warning = `Action ${after.actions} of this turn, at ${numeral(penalty.value)}.`;
    return { modifiers: [penalty], warning, pay };
  },
};

function changeTurn(fighter: CyberpunkFighter, change: Partial<PlainTurn>): CyberpunkFighter {
  return withPlace(fighter, { plain: { ...turnOf(fighter), ...change } });
}

function initiative(scene: CyberpunkScene): Action {
  // In an encounter a second roll only corrects the first, so what was done stays done.
  const start = scene.clock ? turnOf(scene.actor) : UNROLLED;
  const rolling = (snap: boolean): Action =>
    initiativeAction(
      scene,
      (total) => ({ fighter: withPlace(scene.actor, { plain: { ...start, total, snap } }) }),
      snap ? [SNAP_SHOT] : [],
    );
  return {
    ...rolling(false),
    plan(form) {
      const declared = form.toggles({ id: 'declare', label: 'Declare', choices: SNAP_CHOICES });
      return rolling(declared.length > 0).plan(form);
    },
  };
}

function endGo({ actor }: CyberpunkScene): Action {
  const { total, done } = turnOf(actor);
  const action = instant('next', 'Done', () => ({
    summary: 'Done for this turn',
    changed: [changeTurn(actor, { done: true })],
  }));
  if (total === null) return { ...action, refusal: 'Roll initiative first.' };
  return { ...action, refusal: done ? 'Already done for this turn.' : undefined };
}

/** Anything the app need not resolve, which still makes the next action a further one. */
function otherAction({ actor }: CyberpunkScene): Action {
  const changed = [changeTurn(actor, tallied(turnOf(actor), { kind: 'other' }))];
  return instant('act', 'Other action', () => ({ summary: 'Took an action', changed }));
}

function panel(scene: CyberpunkScene): Panel {
  const { total, actions, snap, firing } = turnOf(scene.actor);
  if (total === null) return { title: 'Initiative', actions: [initiative(scene)] };
  const shots = firing ? `, with ${counted(firing.left, 'shot')} left in it` : '';
  const next = numeral(furtherAction(scene.table, actions + 1).value);
  const taken = `${counted(actions, 'action')} taken${shots}, the next at ${next}`;
  const first = snap ? 'snap shot declared' : 'no action taken';
  return {
    title: 'Initiative',
    note: actions > 0 ? taken : first,
    steps: [{ text: numeral(total), state: actions > 0 ? 'spent' : 'next' }],
    actions: [
      otherAction(scene),
      { ...initiative(scene), label: scene.clock ? 'Reroll' : 'New turn' },
    ],
  };
}
