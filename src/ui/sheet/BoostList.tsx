import type { VNode } from 'preact';
import { bonusWords } from '../../rules/common/effects';
import type { Boost } from '../../rules/contracts/effect';
import { BonusFields } from '../parts/BonusFields';
import { Switch } from '../parts/Switch';
import { TextField } from '../parts/TextField';
import { RowList } from './RowList';
import type { Edit } from './sheet-form';

interface Props {
  boosts: Boost[];
  stats: readonly string[];
  edit: Edit<Boost[]>;
}

export function BoostList({ boosts, stats, edit }: Props): VNode {
  return (
    <RowList<Boost>
      title="Boosts"
      note="drugs, and anything else that changes a stat or a roll"
      noun="boost"
      rows={boosts}
      edit={edit}
      blank={{ name: '', bonuses: [{ to: 'initiative', amount: 1 }], active: true }}
      summary={(boost) => bonusWords(boost.bonuses)}
      beside={(boost, set) =>
        !boost.timer && (
          <Switch label="On" on={boost.active} onChange={(active) => set({ active })} />
        )
      }
      editor={(boost, set) => (
        <>
          <TextField label="Boost" value={boost.name} onChange={(name) => set({ name })} />
          <BonusFields
            bonuses={boost.bonuses}
            stats={stats}
            onChange={(bonuses) => set({ bonuses })}
          />
        </>
      )}
    />
  );
}
