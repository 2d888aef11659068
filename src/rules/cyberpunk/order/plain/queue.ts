import { asTheyStood } from '../../../contracts/fighter';
import type { Queue } from '../../../contracts/scene';
import { counted, numeral } from '../../../core/numbers';
import { canAct } from '../../../core/shapes';
import type { CyberpunkFight, CyberpunkFighter } from '../../scene';
import type { PlainTurn } from './stored';

export const UNROLLED: PlainTurn = { total: null, actions: 0, snap: false, done: false };

/** Below any total, and safe to subtract from itself. */
const LAST = Number.MIN_SAFE_INTEGER;

export function turnOf(fighter: CyberpunkFighter): PlainTurn {
  return fighter.place.plain ?? UNROLLED;
}

interface Place {
  id: string;
  name: string;
  turn: PlainTurn;
  isAble: boolean;
  isWaiting: boolean;
}

/** Those still to act come first, highest total first. */
function placesIn({ fighters, damage, table, clock }: CyberpunkFight): Place[] {
  const reached = clock?.segment ?? Infinity;
  const isOnCount = ({ turn }: Place): number => Number(turn.total === reached);
  return fighters
    .map((fighter): Place => {
      const turn = turnOf(fighter);
      const isAble = canAct(damage.status(asTheyStood(fighter), table));
      const isWaiting = isAble && turn.total !== null && !turn.done;
      return { id: fighter.id, name: fighter.name, turn, isAble, isWaiting };
    })
    .sort(
      (a, b) =>
        Number(b.isWaiting) - Number(a.isWaiting) ||
        Number(b.isAble) - Number(a.isAble) ||
        // A latecomer with a higher total waits for whoever's go it is.
        (a.isWaiting ? isOnCount(b) - isOnCount(a) : 0) ||
        (b.turn.total ?? LAST) - (a.turn.total ?? LAST),
    );
}

function countOf([first]: Place[], { clock }: CyberpunkFight): number | undefined {
  if (!first?.isWaiting) return undefined;
  return Math.min(first.turn.total ?? LAST, clock?.segment ?? Infinity);
}

export function count(fight: CyberpunkFight): number | undefined {
  const hasBegun = fight.fighters.map(turnOf).some(({ actions, done }) => done || actions > 0);
  return hasBegun ? countOf(placesIn(fight), fight) : undefined;
}

/** Equal totals act simultaneously. */
export function queue(fight: CyberpunkFight): Queue {
  const places = placesIn(fight);
  const acting = countOf(places, fight);
  const now = places.filter(
    ({ turn, isWaiting }) => isWaiting && turn.total === places[0]?.turn.total,
  );
  const names = now.map(({ name }) => name).join(' and ');
  return {
    moment: acting,
    heading: acting === undefined ? '' : `initiative ${numeral(acting)}`,
    rows: places.map(({ id, turn, isAble }) => ({
      id,
      place: isAble && turn.total !== null ? numeral(turn.total) : '–',
      note: isAble ? doing(turn) : undefined,
    })),
    now: now.map(({ id }) => id),
    unrolled: places
      .filter(({ turn, isAble }) => isAble && turn.total === null)
      .map(({ id }) => id),
    note: now.length > 1 ? `Simultaneous: ${names}.` : undefined,
  };
}

function doing({ actions, snap, done }: PlainTurn): string | undefined {
  if (done) return 'Done';
  if (actions > 0) return `${counted(actions, 'action')} taken`;
  return snap ? 'Snap shot' : undefined;
}
