import type { VNode } from 'preact';
import { signed } from '../../../rules/core/numbers';
import {
  type Boost,
  type CyberpunkSheet,
  LIMITS,
  STATS,
} from '../../../rules/cyberpunk/sheet/sheet';
import { Choices } from '../../parts/Choices';
import { NumberField } from '../../parts/NumberField';
import { Switch } from '../../parts/Switch';
import { TextField } from '../../parts/TextField';
import { RowList } from '../RowList';
import { editOf, type SheetFormProps } from '../sheet-form';

const RAISED = [
  { id: 'initiative' as const, label: 'Initiative' },
  ...STATS.map((id) => ({ id, label: id })),
];

export function BoostList({ sheet, edit }: SheetFormProps<CyberpunkSheet>): VNode {
  return (
    <RowList<Boost>
      title="Boosts"
      note="cyberware or drugs that raise a stat or initiative"
      noun="boost"
      rows={sheet.boosts}
      edit={editOf(edit, 'boosts')}
      blank={{ name: '', raises: 'initiative', amount: 1, active: true }}
      summary={(boost) => `${boost.raises} ${signed(boost.amount)}`}
      beside={(boost, set) => (
        <Switch label="On" on={boost.active} onChange={(active) => set({ active })} />
      )}
      editor={(boost, set) => (
        <>
          <TextField label="Boost" value={boost.name} onChange={(name) => set({ name })} />
          <Choices
            label="What it boosts"
            choices={RAISED}
            value={boost.raises}
            titled
            onChange={(raises) => set({ raises })}
          />
          <NumberField
            label="Bonus"
            value={boost.amount}
            {...LIMITS.modifier}
            onChange={(amount) => set({ amount })}
          />
        </>
      )}
    />
  );
}
