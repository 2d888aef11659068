// The plain turn order: highest initiative first, and each takes all their actions in one go.

import { type Action, instant } from '../../action';
import { counted, numeral } from '../../core/numbers';
import { term } from '../../core/workings';
import { withTurn } from '../../fighter';
import type { Panel } from '../../scene';
import { initiativeAction } from '../initiative';
import type { CyberpunkFighter, CyberpunkOrder, CyberpunkScene } from '../scene';
import { count, queue, turnOf, UNROLLED } from './plain-queue';
import type { PlainTurn } from './plain-turn';

const FURTHER_ACTION = term('Further action', -3);
const SNAP_SHOT = term('Snap shot', 3);
const SNAP_CHOICES = [{ id: 'snap', label: 'Snap shot: +3, and −3 to hit', common: true }];

export const plain: CyberpunkOrder = {
  options: [],
  turnsPerRound: 1,
  initiative,
  panel,
  queue,
  count,
  next: endGo,
  newTurn: ({ actor }) => withTurn(actor, { plain: UNROLLED }),

  sight({ actor }) {
    const { snap, actions } = turnOf(actor);
    return snap && actions === 0 ? { modifiers: ['snap'] } : {};
  },

  price({ actor }) {
    const { total, actions } = turnOf(actor);
    // Plenty of shots are fired outside a turn, and those are not counted.
    if (total === null) return { modifiers: [], pay: (fighter) => fighter };
    if (actions === 0) return { modifiers: [], pay: afterAction };
    const warning = `Action ${actions + 1} of this turn, at −3.`;
    return { modifiers: [FURTHER_ACTION], warning, pay: afterAction };
  },
};

function changeTurn(fighter: CyberpunkFighter, change: Partial<PlainTurn>): CyberpunkFighter {
  return withTurn(fighter, { plain: { ...turnOf(fighter), ...change } });
}

function afterAction(fighter: CyberpunkFighter): CyberpunkFighter {
  return changeTurn(fighter, { actions: turnOf(fighter).actions + 1 });
}

function initiative(scene: CyberpunkScene): Action {
  // In an encounter a second roll only corrects the first, so what was done stays done.
  const start = scene.clock ? {} : UNROLLED;
  const rolling = (snap: boolean): Action =>
    initiativeAction(
      scene,
      (total) => ({ fighter: changeTurn(scene.actor, { ...start, total, snap }) }),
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
function otherAction(scene: CyberpunkScene): Action {
  const changed = [afterAction(scene.actor)];
  return instant('act', 'Other action', () => ({ summary: 'Took an action', changed }));
}

function panel(scene: CyberpunkScene): Panel {
  const { total, actions, snap } = turnOf(scene.actor);
  if (total === null) return { title: 'Initiative', actions: [initiative(scene)] };
  const taken = `${counted(actions, 'action')} taken, the next at −3`;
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
