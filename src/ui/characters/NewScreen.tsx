import type { VNode } from 'preact';
import type { DamageRulesId } from '../../rules/contracts/table';
import { useTable } from '../app/useTable';
import { Button } from '../parts/Button';
import { RulesChoice } from '../parts/RulesChoice';
import { Screen } from '../parts/Screen';
import { create } from './create';

const IN_A_LINE: Record<DamageRulesId, string> = {
  fnff3: 'Ten boxes, PF against AV, and a turn counted down in 30 segments.',
  classic: 'The standard rules: damage dice against SP, and the 40-box track.',
  quickDamage: 'No damage dice: damage classes go straight onto two tracks.',
  tranzfuzion: 'Firearms are settled by one open-ended percentile roll.',
  descriptive: 'Each blow is a named wound, which heroes can push past.',
};

export function NewScreen(): VNode | null {
  const [table, tryRules] = useTable();
  if (!table) return null;
  const dock = (
    <div class="buttons main">
      <Button onClick={() => create(table.damage, 'sample')}>Sample character</Button>
      <Button look="primary" onClick={() => create(table.damage, 'blank')}>
        New character
      </Button>
    </div>
  );
  return (
    <Screen title="What does your table play?" dock={dock}>
      <RulesChoice value={table.damage} onChange={tryRules} />
      <p class="card">{IN_A_LINE[table.damage]}</p>
      <p class="note">The turn order and the options are under More, in “Table rules”.</p>
    </Screen>
  );
}
