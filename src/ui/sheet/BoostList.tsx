import type { VNode } from 'preact';
import { boostWords } from '../../rules/common/boost-words';
import type { Boost, Timer } from '../../rules/contracts/effect';
import { readDamage } from '../../rules/core/damage-notation';
import { EFFECT_LIMITS } from '../../rules/core/stored';
import { BonusFields, type BonusTargets, FIRST_BONUS } from '../parts/BonusFields';
import { NumberField } from '../parts/NumberField';
import { Switch } from '../parts/Switch';
import { TextField } from '../parts/TextField';
import { RowList, type SetRow } from './RowList';
import type { Edit } from './sheet-form';

interface Props {
  boosts: Boost[];
  targets: BonusTargets;
  edit: Edit<Boost[]>;
}

export function BoostList({ boosts, targets, edit }: Props): VNode {
  return (
    <RowList<Boost>
      title="Boosts"
      note="drugs, and anything else that changes a stat or a roll"
      noun="boost"
      rows={boosts}
      edit={edit}
      blank={{ name: '', bonuses: [FIRST_BONUS], active: true }}
      summary={boostWords}
      beside={(boost, set) =>
        !boost.timer && (
          <Switch label="On" on={boost.active} onChange={(active) => set({ active })} />
        )
      }
      editor={(boost, set) => (
        <>
          <TextField label="Boost" value={boost.name} onChange={(name) => set({ name })} />
          <BoostFields boost={boost} targets={targets} set={set} />
        </>
      )}
    />
  );
}

/** The bonuses of a boost or of cyberware, and how long they last. */
export function BoostFields(props: {
  boost: Boost;
  targets: BonusTargets;
  set: SetRow<Boost>;
}): VNode {
  const { boost, targets, set } = props;
  const { bonuses, timer } = boost;
  return (
    <>
      <BonusFields {...targets} bonuses={bonuses} onChange={(bonuses) => set({ bonuses })} />
      {(bonuses.length > 0 || timer) && (
        <Switch
          label="Triggered, and lasts some turns"
          on={timer !== undefined}
          onChange={(isTimed) => set({ timer: isTimed ? { turns: '3' } : undefined })}
        />
      )}
      {timer && (
        <TimerFields timer={timer} set={(change) => set({ timer: { ...timer, ...change } })} />
      )}
    </>
  );
}

function TimerFields({ timer, set }: { timer: Timer; set: SetRow<Timer> }): VNode {
  return (
    <>
      <TextField
        label="Turns"
        value={timer.turns}
        example="1d6+2"
        fault={readDamage(timer.turns).ok ? undefined : 'Write a number, or dice like 1d6+2.'}
        onChange={(turns) => set({ turns })}
      />
      <Switch
        label="Starts with the next turn"
        on={timer.isDelayed === true}
        onChange={(isDelayed) => set({ isDelayed })}
      />
      <NumberField
        label="Uses a day, if limited"
        value={timer.perDay}
        {...EFFECT_LIMITS.perDay}
        onChange={(perDay) => set({ perDay })}
        onClear={() => set({ perDay: undefined })}
      />
    </>
  );
}
