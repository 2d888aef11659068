import type { Boost } from '../contracts/effect';
import { listed } from '../core/shapes';
import { bonusWords } from './effects';

/** "REF +1 for 1d6+2 turns, when triggered · 3 a day" */
export function boostWords({ bonuses, timer }: Boost): string {
  if (!timer) return bonusWords(bonuses);
  const lasts = `${timer.turns} ${timer.turns === '1' ? 'turn' : 'turns'}`;
  return listed(
    `${bonusWords(bonuses) || 'Lasts'} for ${lasts}, when triggered`,
    timer.perDay !== undefined && `${timer.perDay} a day`,
  );
}
