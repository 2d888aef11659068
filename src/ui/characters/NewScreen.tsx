import type { VNode } from 'preact';
import { DAMAGE_RULES } from '../../rules/registry';
import { useLoaded } from '../app/lazy';
import { useTable } from '../app/useTable';
import { RulesChoice } from '../parts/RulesChoice';
import { Screen } from '../parts/Screen';
import { NewCharacterButtons } from './NewCharacterButtons';

export function NewScreen(): VNode | null {
  const [table, tryRules] = useTable();
  const loaded = useLoaded(async () => table && DAMAGE_RULES[table.damage].guide(), table?.damage);
  if (!table) return null;
  const dock = <NewCharacterButtons damage={table.damage} />;
  return (
    <Screen title="What does your table play?" dock={dock}>
      <RulesChoice value={table.damage} onChange={tryRules} />
      {loaded && <p class="card">{loaded.guide.inALine}</p>}
      <p class="note">The turn order and the options are under More, in “Table rules”.</p>
    </Screen>
  );
}
