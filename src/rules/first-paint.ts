import { type Action, refused } from './contracts/action';
import { overview } from './cyberpunk/damage/third/overview';
import { segments } from './cyberpunk/order/segments/segments';
import type { LoadedRules } from './registry';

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
