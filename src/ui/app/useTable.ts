import { useState } from 'preact/hooks';
import { newTable } from '../../rules/catalogue';
import type { DamageRulesId, Table } from '../../rules/table';
import { activeTable } from '../../store/scenes';
import { useFact } from './fact';
import { problem } from './notices';
import { useLive } from './useLive';

/** The active table or the defaults, and a way to try other rules without storing anything. */
export function useTable(): [table: Table | undefined, tryRules: (id: DamageRulesId) => void] {
  const view = useLive(async (reader) => ({ table: await activeTable(reader) }));
  const [tried, setTried] = useState<DamageRulesId>();
  // The defaults need no storage, so they are there even when it fails.
  const hasFailed = useFact(problem) !== undefined;
  if (!view && !hasFailed) return [undefined, setTried];
  const damage = tried ?? view?.table?.damage ?? 'fnff3';
  return [view?.table?.damage === damage ? view.table : newTable('defaults', damage), setTried];
}
