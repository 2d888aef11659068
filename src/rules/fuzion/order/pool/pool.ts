import { isAble, isUp } from '../../../common/able';
import type { Action } from '../../../contracts/action';
import type { Panel } from '../../../contracts/scene';
import { numeral } from '../../../core/numbers';
import { figure } from '../../../core/shapes';
import type { FuzionFighter, FuzionOrder, FuzionScene } from '../../scene';
import { isDazed } from '../time';
import { declarePlan, initiative, next, otherAction, pass, setPoints } from './actions';
import { defendAnother } from './aid';
import { attackPrice, COSTS, priceOf } from './costs';
import {
  afterTurn,
  BOUGHT_POINTS,
  isRolled,
  POOL_BASE,
  pointsOf,
  turnOf,
  withPool,
} from './points';
import { doing, effectiveInitiative, queue } from './queue';
import { guard, stances } from './reactions';

export const pool: FuzionOrder = {
  options: [POOL_BASE, BOUGHT_POINTS],
  turnsPerRound: 1,
  awaitsDefence: true,
  initiative,
  next,
  panel,
  queue,
  guard,
  stances,
  attackPrice,
  phasePrice: (scene) => priceOf(scene, { id: 'other', cost: COSTS.phase }),
  newTurn: ({ actor, table }) => afterTurn(actor, table),
  settle,
  purse: {
    spentIn: (place) => place.pool?.spent ?? 0,
    charged: (fighter, points) => withPool(fighter, { spent: turnOf(fighter).spent + points }),
  },
  opening: ({ actor }) => turnOf(actor).riposte?.against,
};

/** The fallen lose their plan. A riposte needs both fighters up, and a next action to spend. */
function settle(scene: FuzionScene): FuzionFighter {
  const { actor, clock } = scene;
  const { plan, riposte } = turnOf(actor);
  if (!plan && !riposte) return actor;
  if (!isAble(scene, actor)) return withPool(actor, { plan: undefined, riposte: undefined });
  if (!riposte) return actor;
  // A lone phone does not know how the opponent is.
  const isKnown = clock !== undefined && riposte.against !== undefined;
  const lapses = isDazed(scene, actor) || (isKnown && !isUp(scene, riposte.against));
  return lapses ? withPool(actor, { riposte: undefined }) : actor;
}

function panel(scene: FuzionScene): Panel {
  const { actor, clock, table } = scene;
  const title = 'Initiative pool';
  const note = doing(scene, actor);
  const points = pointsOf(actor, table);
  if (!points) {
    const dazed = isDazed(scene, actor) ? [next(scene)] : [];
    return { title, note, actions: [...dazed, initiative(scene)] };
  }

  const effective = effectiveInitiative(scene, actor);
  const isWhole = clock !== undefined && !scene.strangers;
  const refereed = isRolled(table) ? [{ ...initiative(scene), label: 'Reroll' }] : [];
  return {
    title,
    note,
    figures: [
      { ...figure(points), warning: points.value < 0 },
      { label: 'Less the plan', text: effective === undefined ? '–' : numeral(effective) },
    ],
    actions: [
      next(scene),
      declarePlan(scene),
      otherAction(scene),
      pass(scene),
      setPoints(scene, points.value),
      ...(isWhole ? [] : [defendAnother(scene)]),
      ...(clock ? refereed : newTurn(scene)),
    ],
  };
}

/** A pool that has not been touched is still at the start of its turn. */
function newTurn(scene: FuzionScene): Action[] {
  return turnOf(scene.actor).base === null ? [] : [{ ...initiative(scene), label: 'New turn' }];
}
