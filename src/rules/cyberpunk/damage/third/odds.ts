import type { Table } from '../../../contracts/table';
import type { Roll } from '../../../core/dice';
import { chanceOf, overall, remembering, repeated, spread } from '../../../core/odds';
import type { Chance } from '../../../core/shapes';
import { term, type Working } from '../../../core/workings';
import { rollCheck } from '../../check';
import type { Location } from '../../sheet/sheet';
import { markBoxes, rollHit, type Victim } from './damage';
import { type Defence, rollDifficulty } from './defence';
import { strikeFor, type Volley } from './strike';
import { BOXES, isDown } from './wounds';

export interface Duel {
  /** With the range modifier. */
  bonus: Working;
  defence: Defence;
  volley: Volley;
  victim: Victim | undefined;
  called?: Location | undefined;
}

const MISS = -1;

/**
 * Exact odds with no Luck spent. Each step is walked once and the steps are combined, since
 * hits are independent and thirty of them could never be walked together.
 */
export function oddsOf(duel: Duel, table: Table): Chance[] {
  const margins = spread((roll) => rollMargin(duel, roll));
  const toHit = { label: 'To hit', chance: overall(margins, (margin) => Number(margin !== MISS)) };
  const { victim } = duel;
  if (!victim) return [toHit];

  const oneHit = remembering((pf: number) =>
    spread((roll) => rollHit(roll, term('PF', pf), victim, duel.called).boxes.value),
  );
  const boxesAt = remembering((margin: number) => {
    const strike = strikeFor(duel.volley, margin, table);
    return strike ? repeated(oneHit(strike.pf.value), strike.hits, BOXES) : new Map([[0, 1]]);
  });
  const toDrop = remembering((boxes: number) =>
    boxes === 0 ? 0 : chanceOf((roll) => isDown(markBoxes(roll, victim, boxes).wounds)),
  );
  const chance = (given: (boxes: number) => number): number =>
    overall(margins, (margin) => overall(boxesAt(margin), given));
  return [
    toHit,
    { label: 'To wound', chance: chance((boxes) => Number(boxes > 0)) },
    { label: 'To drop', chance: chance(toDrop) },
  ];
}

function rollMargin({ bonus, defence }: Duel, roll: Roll): number {
  const { total, fumbled } = rollCheck(roll, 'Attack', bonus);
  if (fumbled) return MISS;
  return Math.max(MISS, total.value - rollDifficulty(defence, roll).value);
}
