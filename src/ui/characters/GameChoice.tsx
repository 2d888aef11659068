import type { VNode } from 'preact';
import type { DamageRulesId } from '../../rules/contracts/table';
import { DAMAGE_RULES, GAMES } from '../../rules/registry';
import { Choices } from '../parts/Choices';

const CHOICES = GAMES.map(({ name, note, damage }) => ({ id: damage[0], label: name, note }));

interface Props {
  value: DamageRulesId;
  onChange: (id: DamageRulesId) => void;
}

/** The game first, and then its damage system if it has several. */
export function GameChoice({ value, onChange }: Props): VNode {
  const systems = GAMES.find(({ damage }) => damage.includes(value))?.damage ?? [value];
  return (
    <>
      <div class="games">
        <Choices
          label="Your table plays"
          choices={CHOICES}
          value={systems[0]}
          onChange={onChange}
          titled
        />
      </div>
      {systems.length > 1 && (
        <Choices
          label="Damage system"
          choices={systems.map((id) => ({ id, label: DAMAGE_RULES[id].name }))}
          value={value}
          onChange={onChange}
          titled
        />
      )}
    </>
  );
}
