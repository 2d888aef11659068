import { isAble } from '../../../common/able';
import type { Queue } from '../../../contracts/scene';
import { counted, numeral } from '../../../core/numbers';
import { listed } from '../../../core/shapes';
import type { FuzionFight, FuzionFighter } from '../../scene';
import { DAZED_NOTE, isDazed } from '../time';
import { canAfford, type Deed, plannedCost, planOf } from './costs';
import { pointsOf, turnOf } from './points';

interface Queued {
  fighter: FuzionFighter;
  able: boolean;
  points: number | undefined;
  /** Points less the planned cost; undefined for one who will not act again in this turn. */
  effective: number | undefined;
}

export function effectiveInitiative(
  fight: FuzionFight,
  fighter: FuzionFighter,
): number | undefined {
  const { table } = fight;
  const points = pointsOf(fighter, table);
  const plan = planOf(fighter, table);
  const isIn = isAble(fight, fighter) && !turnOf(fighter).passed && canAfford(fighter, table, plan);
  return points && isIn ? points.value - plannedCost(fighter, plan) : undefined;
}

/** The last defender first, and then round the table from the last to act. */
function inTieOrder({ fighters, clock }: FuzionFight): FuzionFighter[] {
  const next = fighters.findIndex(({ id }) => id === clock?.lastActor) + 1;
  const seats = [...fighters.slice(next), ...fighters.slice(0, next)];
  const defended = ({ id }: FuzionFighter): number => Number(id === clock?.lastDefender);
  return seats.sort((a, b) => defended(b) - defended(a));
}

export function deedWords({ id, cost }: Deed): string {
  return `${id === 'attack' ? 'an attack' : 'an action'} of ${cost}`;
}

export function doing(fight: FuzionFight, fighter: FuzionFighter): string | undefined {
  if (!isAble(fight, fighter)) return undefined;
  const { passed, plan, riposte } = turnOf(fighter);
  if (passed) return 'Passed';
  if (isDazed(fight, fighter)) return DAZED_NOTE;
  if (plan) return `Plans ${deedWords(plan)}`;
  if (!riposte) return undefined;
  const opponent = [...fight.fighters, ...(fight.strangers ?? [])].find(
    ({ id }) => id === riposte.against,
  );
  return `Riposte${opponent ? ` on ${opponent.name}` : ''}: ${riposte.discount} less`;
}

export function queue(fight: FuzionFight): Queue {
  const standings = inTieOrder(fight).map(
    (fighter): Queued => ({
      fighter,
      able: isAble(fight, fighter),
      points: pointsOf(fighter, fight.table)?.value,
      effective: effectiveInitiative(fight, fighter),
    }),
  );
  const waiting = standings
    .filter(({ effective }) => effective !== undefined)
    .sort((a, b) => (b.effective ?? 0) - (a.effective ?? 0));
  const done = standings
    .filter(({ effective }) => effective === undefined)
    .sort((a, b) => Number(b.able) - Number(a.able));
  const [first, second] = waiting;
  const isTied = first && first.effective === second?.effective;
  return {
    moment: first?.effective,
    heading: first?.effective === undefined ? '' : `initiative ${numeral(first.effective)}`,
    rows: [...waiting, ...done].map((place) => rowOf(fight, place)),
    now: first ? [first.fighter.id] : [],
    unrolled: standings
      .filter(({ able, points }) => able && points === undefined)
      .map(({ fighter }) => fighter.id),
    note: isTied
      ? 'A tie goes to whoever defended last, and otherwise round the table from the last to act.'
      : undefined,
  };
}

function rowOf(
  fight: FuzionFight,
  { fighter, able, points, effective }: Queued,
): Queue['rows'][number] {
  const place = effective === undefined ? '–' : numeral(effective);
  if (!able || points === undefined) return { id: fighter.id, place };
  // Beside a wound and its bar, a bare number would be taken for Hits.
  const count = counted(Math.abs(points), 'point');
  const facts = [points < 0 ? `Owes ${count}` : count, doing(fight, fighter)];
  return { id: fighter.id, place, note: listed(...facts) };
}
