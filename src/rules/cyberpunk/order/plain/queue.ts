import { isAble } from '../../../common/able';
import type { Queue } from '../../../contracts/scene';
import { counted, numeral } from '../../../core/numbers';
import type { CyberpunkFight, CyberpunkFighter } from '../../scene';
import type { PlainTurn } from './stored';

export const UNROLLED: PlainTurn = { total: null, actions: 0, snap: false, done: false };

/** Below any total, and safe to subtract from itself. */
const LAST = Number.MIN_SAFE_INTEGER;

export function turnOf(fighter: CyberpunkFighter): PlainTurn {
  return fighter.place.plain ?? UNROLLED;
}

interface Queued {
  id: string;
  name: string;
  turn: PlainTurn;
  able: boolean;
  isWaiting: boolean;
}

/** Those still to act come first, highest total first. */
function standingsIn(fight: CyberpunkFight): Queued[] {
  const { fighters, clock } = fight;
  const reached = clock?.segment ?? Infinity;
  const isOnCount = ({ turn }: Queued): number => Number(turn.total === reached);
  return fighters
    .map((fighter): Queued => {
      const turn = turnOf(fighter);
      const able = isAble(fight, fighter);
      const isWaiting = able && turn.total !== null && !turn.done;
      return { id: fighter.id, name: fighter.name, turn, able, isWaiting };
    })
    .sort(
      (a, b) =>
        Number(b.isWaiting) - Number(a.isWaiting) ||
        Number(b.able) - Number(a.able) ||
        // A latecomer with a higher total waits for whoever's go it is.
        (a.isWaiting ? isOnCount(b) - isOnCount(a) : 0) ||
        (b.turn.total ?? LAST) - (a.turn.total ?? LAST),
    );
}

function countOf([first]: Queued[], { clock }: CyberpunkFight): number | undefined {
  if (!first?.isWaiting) return undefined;
  return Math.min(first.turn.total ?? LAST, clock?.segment ?? Infinity);
}

export function count(fight: CyberpunkFight): number | undefined {
  const hasBegun = fight.fighters.map(turnOf).some(({ actions, done }) => done || actions > 0);
  return hasBegun ? countOf(standingsIn(fight), fight) : undefined;
}

/** Equal totals act simultaneously. */
export function queue(fight: CyberpunkFight): Queue {
  const standings = standingsIn(fight);
  const acting = countOf(standings, fight);
  const now = standings.filter(
    ({ turn, isWaiting }) => isWaiting && turn.total === standings[0]?.turn.total,
  );
  const names = now.map(({ name }) => name).join(' and ');
  return {
    moment: acting,
    heading: acting === undefined ? '' : `initiative ${numeral(acting)}`,
    rows: standings.map(({ id, turn, able }) => ({
      id,
      place: able && turn.total !== null ? numeral(turn.total) : '–',
      note: able ? doing(turn) : undefined,
    })),
    now: now.map(({ id }) => id),
    unrolled: standings.filter(({ turn, able }) => able && turn.total === null).map(({ id }) => id),
    note: now.length > 1 ? `Simultaneous: ${names}.` : undefined,
  };
}

function doing({ actions, snap, done }: PlainTurn): string | undefined {
  if (done) return 'Done';
  if (actions > 0) return `${counted(actions, 'action')} taken`;
  return snap ? 'Snap shot' : undefined;
}
