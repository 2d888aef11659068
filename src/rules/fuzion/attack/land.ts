// From two totals to what happens: the part that an attack and taking a hit share.

import { type Named, seenAs, seenHit } from '../../common/target';
import type { Outcome } from '../../contracts/action';
import { type Roll, rollsOf } from '../../core/dice';
import type { Working } from '../../core/workings';
import type { Blow, FuzionFighter, Guard, Method } from '../scene';
import { LOCATIONS, partsAt } from '../sheet/locations';

export interface Contest {
  method: Method;
  total: number;
  defence: Working;
  guard: Guard | undefined;
  target: Named | undefined;
}

/** `onHit` gets the margin, and the fighters who have paid to defend. */
export function settleContest(
  { method, total, defence, guard, target }: Contest,
  onHit: (margin: number, paid: FuzionFighter[]) => Outcome,
): Outcome {
  const margin = total - defence.value;
  const missed = margin < method.marginToHit;
  const { changed = [], details = [], clock } = guard?.settle(missed) ?? {};
  const versus = method.compare(total, defence.value);
  if (missed) {
    return {
      summary: `Missed: ${versus}`,
      details,
      workings: [defence],
      changed,
      clock,
      seen: seenAs(target, 'miss'),
    };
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
  const places = LOCATIONS.filter((at) => at === injury.at).map(({ label }) => label);
  const seen = seenHit(target, injury.hurt, places);
  const struck = injury.at ? partsAt(injury.at.id) : [];
  return { summary, details, workings, changed: [injury.fighter], seen, struck };
}
