// What actions cost, and what is planned.

import { isUp } from '../../../common/able';
import type { Target } from '../../../common/target';
import type { Table } from '../../../contracts/table';
import type { Form } from '../../../core/form';
import { counted, numeral } from '../../../core/numbers';
import { PER_POINT_RUSHED } from '../../attack/aim';
import type { AttackPrice, FuzionFighter, FuzionScene, Price } from '../../scene';
import type { FuzionSheet } from '../../sheet/sheet';
import { pointsOf, spendPoints, turnOf, withPool } from './points';

export const COSTS = { defence: 2, attack: 4, phase: 6, turn: 12, changeOfPlan: 2 };

/** An action as it is planned. Any that is not an attack may run on as a debt. */
export interface Deed {
  id: string;
  cost: number;
}

export const PACES = [
  { id: 'standard', label: 'Standard', rushed: 0 },
  { id: 'rushed', label: 'Rushed', rushed: 1 },
  { id: 'forced', label: 'Forced', rushed: 2 },
];

export function attackAt(pace: { rushed: number }): Deed {
  return { id: 'attack', cost: COSTS.attack - pace.rushed };
}

function isSameDeed(one: Deed, other: Deed): boolean {
  return one.id === other.id && one.cost === other.cost;
}

export function feeFor(fighter: FuzionFighter, deed: Deed): number {
  const { plan } = turnOf(fighter);
  return plan && !isSameDeed(plan, deed) ? COSTS.changeOfPlan : 0;
}

/** A planned attack is taken to be the riposte, where one has been earned. */
export function plannedCost(fighter: FuzionFighter, deed: Deed): number {
  const discount = deed.id === 'attack' ? (turnOf(fighter).riposte?.discount ?? 0) : 0;
  return Math.max(0, deed.cost - discount);
}

function canPay(points: number, deed: Deed, cost: number): boolean {
  return cost <= points || (deed.id !== 'attack' && points > 0);
}

export function canAfford(fighter: FuzionFighter, table: Table, deed: Deed): boolean {
  const points = pointsOf(fighter, table)?.value ?? Infinity;
  return canPay(points, deed, plannedCost(fighter, deed));
}

/** With nothing declared, the plan is the best attack that can still be paid for. */
export function planOf(fighter: FuzionFighter, table: Table): Deed {
  const affordable = PACES.map(attackAt).find((deed) => canAfford(fighter, table, deed));
  return turnOf(fighter).plan ?? affordable ?? attackAt({ rushed: 0 });
}

export function priceOf({ actor, clock, table }: FuzionScene, deed: Deed, cost = deed.cost): Price {
  const fee = feeFor(actor, deed);
  const total = cost + fee;
  const points = pointsOf(actor, table)?.value ?? Infinity;
  const short = `That costs ${total}, with ${numeral(points)} left in this turn.`;
  const done = { plan: undefined, riposte: undefined, passed: false };
  return {
    note: counted(total, 'point'),
    refusal: canPay(points - fee, deed, cost) ? undefined : short,
    warning: fee > 0 ? `This is a change of plan, which costs ${fee} more.` : undefined,
    pay: (payer) => withPool(spendPoints(payer, table, total), done),
    clock: clock && { lastActor: actor.id },
  };
}

export function attackPrice(
  scene: FuzionScene,
  form: Form,
  target?: Target<FuzionSheet>,
): AttackPrice {
  const discount = target ? riposteOn(scene, target, form) : 0;
  const costAt = (pace: { rushed: number }): number => Math.max(0, attackAt(pace).cost - discount);
  const planned = planOf(scene.actor, scene.table);
  const pace = form.choose({
    id: 'pace',
    label: 'Pace',
    choices: PACES.map((own) => ({ ...own, note: paceNote(costAt(own), own.rushed) })),
    initial: PACES.find((own) => isSameDeed(attackAt(own), planned))?.id,
  });
  const slow = { id: 'slow', label: 'Extra points it takes', min: 0, max: 2, initial: 0 };
  const extra = form.number({ ...slow, place: 'more' });
  return {
    ...priceOf(scene, attackAt(pace), costAt(pace) + extra),
    rushed: pace.rushed,
    forcesOpening: pace.id === 'forced',
  };
}

export function paceNote(cost: number, rushed: number): string {
  const price = counted(cost, 'point');
  return rushed > 0 ? `${price}, ${numeral(rushed * PER_POINT_RUSHED)}` : price;
}

/** Where the phone does not know who was parried or evaded, the player says. */
function riposteOn(scene: FuzionScene, { who }: Target<FuzionSheet>, form: Form): number {
  const { riposte } = turnOf(scene.actor);
  if (!riposte || (who && !isUp(scene, who.id))) return 0;
  if (riposte.against) return riposte.against === who?.id ? riposte.discount : 0;
  const choices = [
    { id: 'yes', label: 'Riposte', note: 'at who attacked', discount: riposte.discount },
    { id: 'no', label: 'No riposte', note: 'at another', discount: 0 },
  ];
  return form.choose({ id: 'riposte', label: 'Riposte', choices }).discount;
}
