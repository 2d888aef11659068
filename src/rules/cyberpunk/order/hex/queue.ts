import { asTheyStood } from '../../../contracts/fighter';
import type { Queue } from '../../../contracts/scene';
import { numeral } from '../../../core/numbers';
import { canAct } from '../../../core/shapes';
import type { CyberpunkFight, CyberpunkFighter } from '../../scene';
import { mpLeft, PHASE_NAMES, PHASES, turnOf } from './allowance';
import type { Phase } from './stored';

const UNROLLED = Number.MIN_SAFE_INTEGER;

/** A simultaneous attack is still made by one who has just fallen; their second move is not. */
function canTakePhase({ damage, table }: CyberpunkFight, fighter: CyberpunkFighter): boolean {
  const acting = turnOf(fighter).phase === 'attack' ? asTheyStood(fighter) : fighter;
  return canAct(damage.status(acting, table));
}

function initiativeOf(fighter: CyberpunkFighter): number {
  return turnOf(fighter).initiative ?? UNROLLED;
}

function inPlay(fight: CyberpunkFight): CyberpunkFighter[] {
  return fight.fighters.filter((one) => initiativeOf(one) !== UNROLLED && canTakePhase(fight, one));
}

/** The earliest phase that someone has yet to finish; undefined before any initiative. */
export function phaseOf(fight: CyberpunkFight): Phase | undefined {
  const called = PHASES.find((phase) => phase === fight.moment);
  if (called) return called;
  const reached = inPlay(fight).map((fighter) => turnOf(fighter).phase);
  return PHASES.find((phase) => reached.includes(phase));
}

export function queue(fight: CyberpunkFight): Queue {
  const phase = phaseOf(fight) ?? 'done';
  const waiting = inPlay(fight).filter((one) => phase !== 'done' && turnOf(one).phase === phase);
  const highest = Math.max(...waiting.map(initiativeOf));
  const now = waiting.filter((fighter) => initiativeOf(fighter) === highest);
  const ordered = fight.fighters.toSorted((a, b) => initiativeOf(b) - initiativeOf(a));
  const able = ordered.filter((fighter) => canTakePhase(fight, fighter));
  const down = ordered.filter((fighter) => !able.includes(fighter));
  return {
    moment: phaseOf(fight),
    heading: phase === 'done' ? '' : PHASE_NAMES[phase],
    rows: [
      ...able.map((fighter) => rowOf(fight, fighter)),
      ...down.map(({ id }) => ({ id, place: '–' })),
    ],
    now: now.map(({ id }) => id),
    unrolled: able.filter((fighter) => initiativeOf(fighter) === UNROLLED).map(({ id }) => id),
    note: now.length > 1 ? `Simultaneous: ${now.map(({ name }) => name).join(', ')}.` : undefined,
  };
}

function rowOf(fight: CyberpunkFight, actor: CyberpunkFighter): Queue['rows'][number] {
  const { initiative, posture, phase } = turnOf(actor);
  const left = phase === 'done' ? 'Done' : `${mpLeft({ ...fight, actor }).value} MP`;
  return {
    id: actor.id,
    place: initiative === null ? '–' : numeral(initiative),
    note: posture === 'standing' ? left : `${left}, ${posture}`,
  };
}
