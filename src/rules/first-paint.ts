import { type Action, refused } from './action';
import type { LoadedRules } from './catalogue';
import { overview } from './cyberpunk/fnff3/overview';
import { segments } from './cyberpunk/segments/segments';

/** Enough for a button. The screen that it opens loads the whole rules. */
function buttonOnly(id: string, label: string): () => Action {
  return () => ({ id, label, plan: () => refused('The rules are still loading.') });
}

/** Play can be drawn under the default rules from the first download alone. */
export const FIRST_PAINT_RULES: LoadedRules = {
  damage: {
    fnff3: {
      ...overview,
      attack: buttonOnly('attack', 'Attack'),
      takeHit: buttonOnly('hit', 'Take a hit'),
    },
  },
  order: { segments },
};
