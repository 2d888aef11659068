// From two totals to what happens: the part that an attack and taking a hit share.
import type { Outcome } from '../../contracts/action';
import { type Roll, rollsOf } from '../../core/dice';
import type { Working } from '../../core/workings';
import type { Blow, FuzionFighter, Guard, Method } from '../scene';

export interface Contest {
  method: Method;
  total: number;
  defence: Working;
  guard: Guard | undefined;
}

/** `onHit` gets the margin, and the fighters who have paid to defend. */
export function settleContest(
  { method, total, defence, guard }: Contest,
  onHit: (margin: number, paid: FuzionFighter[]) => Outcome,
): Outcome {
  const margin = total - defence.value;
  const missed = margin < method.marginToHit;
  const { changed = [], details = [], clock } = guard?.settle(missed) ?? {};
  const versus = method.compare(total, defence.value);
  if (missed) {
    return { summary: `Missed: ${versus}`, details, workings: [defence], changed, clock };
  }
  const hit = onHit(margin, changed);
  return {
    ...hit,
    details: [`${versus}: hit`, ...details, ...(hit.details ?? [])],
    workings: [defence, ...(hit.workings ?? [])],
    changed: [...changed, ...hit.changed],
    clock,
  };
}

export function latest(fighter: FuzionFighter, changed: FuzionFighter[]): FuzionFighter {
  return changed.findLast(({ id }) => id === fighter.id) ?? fighter;
}

export function suffer(
  method: Method,
  target: FuzionFighter,
  blow: Blow,
  margin: number,
  roll: Roll,
): Outcome {
  const injury = method.injure(target, blow, margin, rollsOf(target, roll));
  const { summary, details, workings } = injury;
  return { summary, details, workings, changed: [injury.fighter] };
}
