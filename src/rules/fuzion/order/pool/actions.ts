import { type Action, atAnyTime, instant, type Plan, refused } from '../../../contracts/action';
import { d6, spoken } from '../../../core/dice';
import type { Form } from '../../../core/form';
import { counted, numeral, range } from '../../../core/numbers';
import type { FuzionFighter, FuzionScene } from '../../scene';
import { hindrance, nextAction, paying } from '../time';
import { attackAt, COSTS, canAfford, type Deed, feeFor, PACES, planOf, priceOf } from './costs';
import {
  afterTurn,
  FIXED_BASE,
  isRolled,
  pointsOf,
  ROLLED_BASE,
  spendPoints,
  turnOf,
  withPool,
} from './points';
import { deedWords } from './queue';

const MAX_COST = 999;
const COST_NAMES: Record<number, string> = {
  [COSTS.phase]: 'Full phase',
  [COSTS.turn]: 'Full turn',
};

/** In an encounter the referee starts each turn. A lone player starts it with their initiative. */
function atInitiative({ actor, clock, table }: FuzionScene): FuzionFighter {
  if (clock) return actor;
  const isFirstTurn = turnOf(actor).base === null;
  return isFirstTurn ? withPool(actor, { spent: 0 }) : afterTurn(actor, table);
}

export function initiative(scene: FuzionScene): Action {
  const { table } = scene;
  const plan = (): Plan => ({
    resolve(roll) {
      const base = isRolled(table) ? ROLLED_BASE + roll(d6('Initiative')) : FIXED_BASE;
      const fighter = withPool(atInitiative(scene), { base });
      const points = pointsOf(fighter, table);
      return {
        summary: `Initiative: ${counted(points?.value ?? 0, 'point')}`,
        workings: points && isRolled(table) ? [points] : [],
        changed: [fighter],
      };
    },
  });
  return {
    id: 'initiative',
    label: isRolled(table) ? 'Roll initiative' : 'Start the turn',
    isAnyTime: true,
    plan,
  };
}

/** Only an attack on the opponent is a riposte, so this pays in full. */
export function next(scene: FuzionScene): Action {
  const { actor, table } = scene;
  const forgone = withPool(actor, { riposte: undefined });
  const isInTurn = (fighter: FuzionFighter): boolean =>
    canAfford(fighter, table, planOf(fighter, table));
  // One who is in the turn by the discount alone must not hold it up.
  if (isInTurn(actor) && !isInTurn(forgone)) {
    return instant('next', 'No riposte', () => ({
      summary: 'Let the riposte go',
      changed: [forgone],
    }));
  }
  return nextAction(scene, priceOf(scene, planOf(forgone, table)));
}

export function declarePlan({ actor, table }: FuzionScene): Action {
  const plan = (form: Form): Plan => {
    const deed = chooseDeed(form);
    const fee = feeFor(actor, deed);
    const changed = [withPool(spendPoints(actor, table, fee), { plan: deed, passed: false })];
    return {
      notes: fee > 0 ? [`A change of plan costs ${fee}.`] : [],
      resolve: () => ({ summary: `Plans ${deedWords(deed)}`, changed }),
    };
  };
  return { id: 'plan', label: turnOf(actor).plan ? 'Change plan' : 'Plan', isAnyTime: true, plan };
}

function chooseDeed(form: Form): Deed {
  const deeds = [
    ...PACES.map((pace) => ({ id: pace.id, label: `${pace.label} attack`, deed: attackAt(pace) })),
    { id: 'phase', label: 'Full phase', deed: { id: 'other', cost: COSTS.phase } },
    { id: 'turn', label: 'Full turn', deed: { id: 'other', cost: COSTS.turn } },
  ].map((choice) => ({ ...choice, note: `${choice.deed.cost} points` }));
  const choices = [...deeds, { id: 'other', label: 'Another cost', deed: undefined }];
  const { deed } = form.choose({ id: 'deed', label: 'Next action', choices });
  const field = { id: 'cost', label: 'Cost', min: 1, max: MAX_COST, initial: 2 };
  return deed ?? { id: 'other', cost: form.number(field) };
}

/** Any action by its cost. One that outlasts the pool runs on into the next turn. */
export function otherAction(scene: FuzionScene): Action {
  const { actor, table } = scene;
  const request = {
    ...spoken('What does it cost?', 1, MAX_COST, range(1, COSTS.turn)),
    caption: (cost: number) => COST_NAMES[cost] ?? '',
  };
  const plan = (): Plan => ({
    notes: ['An action that costs more than is left runs on into the next turn.'],
    resolve(roll) {
      const deed = { id: 'other', cost: roll(request) };
      const price = priceOf(scene, deed);
      if (price.refusal) return refused(price.refusal).resolve(roll);
      const summary = `Spent ${price.note} on ${deedWords(deed)}`;
      return { summary, changed: [paying(price, actor)], clock: price.clock };
    },
  });
  const isSpent = (pointsOf(actor, table)?.value ?? 1) <= 0;
  const refusal = hindrance(scene) ?? (isSpent ? 'No points are left in this turn.' : undefined);
  return { id: 'spend', label: 'Other action', refusal, plan };
}

export function pass({ actor, table }: FuzionScene): Action {
  const passed = !turnOf(actor).passed;
  return atAnyTime(
    instant('pass', passed ? 'Pass' : 'Rejoin', () => ({
      summary: passed ? 'Passed' : 'Back in the turn',
      changed: [withPool(spendPoints(actor, table, 0), { passed })],
    })),
  );
}

export function setPoints({ actor, table }: FuzionScene, now: number): Action {
  const plan = (form: Form): Plan => {
    const limits = { min: -MAX_COST, max: MAX_COST, initial: now };
    const points = form.number({ id: 'points', label: 'Points left', ...limits });
    const changed = [spendPoints(actor, table, now - points)];
    return { resolve: () => ({ summary: `Points left: ${numeral(points)}`, changed }) };
  };
  return { id: 'points', label: 'Set points', needs: 'nothing', plan };
}
