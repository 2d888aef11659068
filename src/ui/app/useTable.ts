import { useState } from 'preact/hooks';
import { activeTable } from '../../game/snapshot';
import type { DamageRulesId, Table } from '../../rules/contracts/table';
import { FAMILIES, newTable } from '../../rules/registry';
import { useSnapshot } from './phone';

/** The active table or the defaults, and a way to try other rules without storing anything. */
export function useTable(): [table: Table, tryRules: (id: DamageRulesId) => void] {
  const table = activeTable(useSnapshot());
  const [tried, setTried] = useState<DamageRulesId>();
  const damage = tried ?? table?.damage ?? FAMILIES.cyberpunk.usual;
  return [table?.damage === damage ? table : newTable('defaults', damage), setTried];
}
