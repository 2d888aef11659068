import { useState } from 'preact/hooks';
import { activeTable, USUAL_RULES } from '../../game/snapshot';
import type { DamageRulesId, Table } from '../../rules/contracts/table';
import { newTable } from '../../rules/registry';
import { useSnapshot } from './phone';

/** The active table or the defaults, and a way to try other rules without storing anything. */
export function useTable(): [table: Table, tryRules: (id: DamageRulesId) => void] {
  const table = activeTable(useSnapshot());
  const [tried, setTried] = useState<DamageRulesId>();
  const damage = tried ?? table?.damage ?? USUAL_RULES.cyberpunk;
  return [table?.damage === damage ? table : newTable('defaults', damage), setTried];
}
