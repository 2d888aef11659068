import type { VNode } from 'preact';
import { DAMAGE_RULES } from '../../rules/registry';
import { useLoaded } from '../app/lazy';
import { useTable } from '../app/useTable';
import { OtherRules } from '../parts/RulesChoice';
import { Screen } from '../parts/Screen';
import { CalculatorView } from './CalculatorView';

export function CalcScreen(): VNode | null {
  const [table, tryRules] = useTable();
  const loaded = useLoaded(async () => table && DAMAGE_RULES[table.damage].guide(), table?.damage);
  if (!table) return null;
  return (
    <Screen title="Quick calculator" subtitle={DAMAGE_RULES[table.damage].name}>
      {loaded && (
        <CalculatorView key={table.damage} calculator={loaded.guide.calculator} table={table} />
      )}
      <OtherRules value={table.damage} onChange={tryRules} />
    </Screen>
  );
}
