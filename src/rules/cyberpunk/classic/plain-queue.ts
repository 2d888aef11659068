import { counted, numeral } from '../../core/numbers';
import { canAct } from '../../core/shapes';
import { asTheyStood } from '../../fighter';
import type { Queue } from '../../scene';
import type { CyberpunkFight, CyberpunkFighter } from '../scene';
import type { PlainTurn } from './plain-turn';

export const UNROLLED: PlainTurn = { total: null, actions: 0, snap: false, done: false };

/** Below any total, and safe to subtract from itself. */
const LAST = Number.MIN_SAFE_INTEGER;

export function turnOf(fighter: CyberpunkFighter): PlainTurn {
  return fighter.condition.turn.plain ?? UNROLLED;
}

/** Those still to act come first, highest total first. Equal totals act simultaneously. */
export function queue({ fighters, damage, table }: CyberpunkFight): Queue {
  const places = fighters
    .map((fighter) => {
      const turn = turnOf(fighter);
      const isAble = canAct(damage.status(asTheyStood(fighter), table));
      const isWaiting = isAble && turn.total !== null && !turn.done;
      return { id: fighter.id, name: fighter.name, turn, isAble, isWaiting };
    })
    .sort(
      (a, b) =>
        Number(b.isWaiting) - Number(a.isWaiting) ||
        Number(b.isAble) - Number(a.isAble) ||
        (b.turn.total ?? LAST) - (a.turn.total ?? LAST),
    );
  const waiting = places.filter(({ isWaiting }) => isWaiting);
  const count = waiting[0]?.turn.total ?? null;
  const now = waiting.filter(({ turn }) => turn.total === count);
  const names = now.map(({ name }) => name).join(' and ');
  return {
    heading: count === null ? '' : `initiative ${numeral(count)}`,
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
