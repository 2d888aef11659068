// Whose go it is, as every phone is told.
import type { Action } from '../../rules/contracts/action';
import type { Queue } from '../../rules/contracts/scene';
import type { Refereed } from '../scenes';
import type { Snapshot } from '../snapshot';
import { stillToRoll } from '../turns';
import { openShots } from './incoming';

export interface Go {
  /** Nobody, while the table waits for rolls or for a defender. */
  now: string[];
  /** Who may act out of turn. */
  ready: string[];
  heading: string;
}

export function takesGo({ needs, isAnyTime }: Action): boolean {
  return needs === 'consciousness' && !isAnyTime;
}

export function whoseGo(snapshot: Snapshot, { encounter, fight }: Refereed, queue: Queue): Go {
  const waitingFor = (heading: string): Go => ({ now: [], ready: [], heading });
  if (encounter.stage !== 'fighting') return waitingFor('');
  // Whoever rolls first is not first to act. The referee can go on without a straggler.
  if (!encounter.isUnderWay && stillToRoll(encounter, fight, queue).length > 0) {
    return waitingFor(queue.unrolled.length > 0 ? 'rolling initiative' : 'starting the turn');
  }
  const awaited = fight.order.awaitsDefence ? fight.fighters : [];
  const open = awaited.flatMap(({ id }) => openShots(snapshot, id));
  if (open.length > 0) {
    const isCare = open.every(({ shot }) => shot?.actionId === 'tended');
    return waitingFor(isCare ? 'first aid' : 'defending');
  }
  return { now: queue.now, ready: queue.ready ?? [], heading: queue.heading };
}
