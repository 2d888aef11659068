import type { VNode } from 'preact';
import { type Bonus, type NamedSkill, ROLL_NAMES, type RollId } from '../../rules/contracts/effect';
import { EFFECT_LIMITS } from '../../rules/core/stored';
import { Button } from './Button';
import { NumberField } from './NumberField';
import { Picker } from './Picker';

/** What a bonus can go to, for this character. */
export interface BonusTargets {
  stats: readonly string[];
  skills?: NamedSkill[];
  /** Those that the table's rules have, if not all. */
  rolls?: readonly RollId[];
}

interface Props extends BonusTargets {
  bonuses: Bonus[];
  onChange: (bonuses: Bonus[]) => void;
}

type Target = Omit<Bonus, 'amount'>;

export const FIRST_BONUS: Bonus = { to: 'initiative', amount: 1 };

export function BonusFields({ bonuses, onChange, ...offered }: Props): VNode {
  const { stats, skills = [], rolls = Object.keys(ROLL_NAMES) } = offered;
  const usual: Target[] = [
    ...[...rolls, ...stats].map((to) => ({ to })),
    ...skills.map(({ id, name }) => ({ to: 'skill', skill: { id, name } })),
  ];
  const draw = (bonus: Bonus, index: number): VNode => {
    const { amount, ...own } = bonus;
    const isOwn = ({ to, skill }: Target): boolean => to === own.to && skill?.id === own.skill?.id;
    // It may go to a skill that has since been removed.
    const targets = usual.some(isOwn) ? usual : [...usual, own];
    const nth = index > 0 ? ` ${index + 1}` : '';
    return (
      <div key={index} class="grid">
        <Picker
          label={`What it boosts${nth}`}
          names={targets.map(nameOf)}
          index={targets.findIndex(isOwn)}
          onPick={(place) => onChange(bonuses.with(index, { ...(targets[place] ?? own), amount }))}
        />
        <NumberField
          label={`Bonus${nth}`}
          value={amount}
          {...EFFECT_LIMITS.amount}
          stacked
          onChange={(amount) => onChange(bonuses.with(index, { ...own, amount }))}
        />
      </div>
    );
  };
  return (
    <>
      {bonuses.map(draw)}
      <div class="buttons">
        <Button look="quiet" onClick={() => onChange([...bonuses, FIRST_BONUS])}>
          Add a bonus
        </Button>
        {bonuses.length > 0 && (
          <Button look="quiet" onClick={() => onChange(bonuses.slice(0, -1))}>
            Drop the last bonus
          </Button>
        )}
      </div>
    </>
  );
}

function nameOf({ to, skill }: Target): string {
  const names: Record<string, string> = ROLL_NAMES;
  return skill ? `Skill: ${skill.name}` : (names[to] ?? to);
}
