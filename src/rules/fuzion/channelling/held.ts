// The Power that a channeller holds in play.

import type { Action, Plan } from '../../contracts/action';
import { withCondition } from '../../contracts/fighter';
import type { Table } from '../../contracts/table';
import type { Form } from '../../core/form';
import { hindrance } from '../order/time';
import type { FuzionFighter, FuzionScene } from '../scene';
import { FLOWS } from '../sheet/sheet';
import { draw, FLOW_NAMES, poolOf } from './power';

/** No more than the largest Pool, which shrinks with Sanity or a change to the sheet. */
export function heldBy({ sheet, condition }: FuzionFighter, table: Table): number {
  const pools = FLOWS.map((flow) => poolOf(sheet, flow, table).value);
  return Math.min(condition.channelling?.held ?? 0, Math.max(...pools));
}

export function holding(fighter: FuzionFighter, held: number): FuzionFighter {
  return withCondition(fighter, { channelling: { held } });
}

/** The controlling flow sets both how much comes at once and how much can be held. */
export function drawPower(scene: FuzionScene): Action {
  const { actor, table } = scene;
  const { sheet } = actor;
  const held = heldBy(actor, table);
  const plan = (form: Form): Plan => {
    const choices = FLOWS.map((id) => ({
      id,
      label: FLOW_NAMES[id],
      note: `${draw(sheet, id).value}`,
    }));
    const field = { id: 'flow', label: 'Controlling flow', remember: true, clears: ['amount'] };
    const flow = form.choose({ ...field, choices }).id;
    const atOnce = draw(sheet, flow);
    const pool = poolOf(sheet, flow, table);
    const max = Math.max(0, Math.min(atOnce.value, pool.value - held));
    const amount = form.number({ id: 'amount', label: 'Power drawn', min: 0, max, initial: max });
    const summary = `Drew ${amount} with ${FLOW_NAMES[flow]}: holding ${held + amount} of ${pool.value}`;
    return {
      workings: [pool],
      refusal: max === 0 ? `${FLOW_NAMES[flow]} can hold no more than ${pool.value}.` : undefined,
      resolve: () => ({ summary, changed: [holding(actor, held + amount)] }),
    };
  };
  return { id: 'draw', label: 'Draw', refusal: hindrance(scene), plan };
}

export function releasePower({ actor, table }: FuzionScene): Action {
  const held = heldBy(actor, table);
  const plan = (form: Form): Plan => {
    const amount = form.number({
      id: 'amount',
      label: 'Power let go',
      min: 0,
      max: held,
      initial: held,
    });
    const summary = `Let go of ${amount}: holding ${held - amount}`;
    return { resolve: () => ({ summary, changed: [holding(actor, held - amount)] }) };
  };
  return {
    id: 'release',
    label: 'Use or release',
    refusal: held === 0 ? 'No Power is held.' : undefined,
    plan,
  };
}
