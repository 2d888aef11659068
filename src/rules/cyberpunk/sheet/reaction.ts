// The two figured stats of FNFF the Third, which its damage rules and its segments both use.
import { DOWN } from '../../core/numbers';
import { atLeast, dividedBy, minus, sum, term, type Working } from '../../core/workings';
import type { CyberpunkSheet } from './sheet';
import { stat } from './stats';

export function reaction(sheet: CyberpunkSheet): Working {
  const ref = stat(sheet, 'REF');
  const total = sum('Reaction', ref, stat(sheet, 'INT'), stat(sheet, 'COOL'));
  return dividedBy(total, 3, DOWN);
}

/** The segments from one action to the next. */
export function initiativeModifier(sheet: CyberpunkSheet): Working {
  return atLeast(sum('IM', term('Base', 15), minus(reaction(sheet))), 1);
}
