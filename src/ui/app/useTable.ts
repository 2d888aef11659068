import { useState } from 'preact/hooks';
import { activeTable } from '../../game/snapshot';
import type { DamageRulesId, Table } from '../../rules/contracts/table';
import { DAMAGE_RULES_IDS, FAMILIES, newTable } from '../../rules/registry';
import { useSnapshot } from './phone';
import { useRoute } from './route';

/** The active table or the defaults, and a way to try other rules without storing anything. */
export function useTable(): [table: Table, tryRules: (id: DamageRulesId) => void] {
  const table = activeTable(useSnapshot());
  const linked = useRoute().query.get('rules');
  const [tried, setTried] = useState(DAMAGE_RULES_IDS.find((id) => id === linked));
  const damage = tried ?? table?.damage ?? FAMILIES.cyberpunk.usual;
  return [table?.damage === damage ? table : newTable('defaults', damage), setTried];
}

/** The address of a screen that opens trying these rules. */
export function linkUnder(damage: DamageRulesId, path: string): string {
  return `#/${path}?rules=${damage}`;
}
