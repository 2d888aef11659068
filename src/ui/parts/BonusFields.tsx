import { Fragment, type VNode } from 'preact';
import { type Bonus, ROLL_NAMES } from '../../rules/contracts/effect';
import { EFFECT_LIMITS } from '../../rules/core/stored';
import { Choices } from './Choices';
import { NumberField } from './NumberField';

interface Props {
  bonuses: Bonus[];
  stats: readonly string[];
  onChange: (bonuses: Bonus[]) => void;
}

export function BonusFields({ bonuses, stats, onChange }: Props): VNode {
  const targets = [
    ...Object.entries(ROLL_NAMES).map(([id, label]) => ({ id, label })),
    ...stats.map((id) => ({ id, label: id })),
  ];
  const draw = (bonus: Bonus, index: number): VNode => {
    const set = (change: Partial<Bonus>): void =>
      onChange(bonuses.with(index, { ...bonus, ...change }));
    return (
      <Fragment key={index}>
        <Choices
          label="What it boosts"
          choices={targets}
          value={bonus.to}
          titled
          onChange={(to) => set({ to })}
        />
        <NumberField
          label="Bonus"
          value={bonus.amount}
          {...EFFECT_LIMITS.amount}
          onChange={(amount) => set({ amount })}
        />
      </Fragment>
    );
  };
  return <>{bonuses.map(draw)}</>;
}
