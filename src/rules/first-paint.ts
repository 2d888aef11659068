import { type Action, refused } from './action';
import type { Rules } from './catalogue';
import { overview } from './cyberpunk/fnff3/overview';
import { segments } from './cyberpunk/segments/segments';
import type { Table } from './table';

/** Enough for a button. The screen that it opens loads the whole rules. */
function buttonOnly(id: string, label: string): () => Action {
  return () => ({ id, label, plan: () => refused('The rules are still loading.') });
}

/** The default rules can be drawn from the first download alone. */
export function firstPaintRules(table: Table): Rules | undefined {
  if (table.damage !== 'fnff3' || table.order !== 'segments') return undefined;
  const attack = buttonOnly('attack', 'Attack');
  const takeHit = buttonOnly('hit', 'Take a hit');
  return { damage: { ...overview, attack, takeHit }, order: segments };
}
