import type { VNode } from 'preact';
import type { LuckPool } from '../../rules/common/luck';
import type { Action } from '../../rules/contracts/action';
import { ActionButton, take } from '../parts/ActionButton';
import { SignButton } from '../parts/Button';
import { Pips } from '../parts/Pips';

interface Props {
  actorId: string;
  luck: LuckPool;
  /** Boosts to set off, and effects that are running. */
  triggers: Action[];
}

export function LuckRow({ actorId, luck, triggers }: Props): VNode {
  const { left, full, spend, regain } = luck;
  const stepper = (sign: string, action: Action): VNode => (
    <SignButton
      sign={sign}
      repeats
      name={action.label}
      disabled={action.refusal !== undefined}
      onClick={() => take(actorId, action)}
    />
  );
  return (
    <div class="edge">
      <div class="pool">
        <p>
          <span class="caps">Luck</span>{' '}
          <output class="display" aria-label="Luck left" aria-live="off">
            {left}
          </output>
          <span class="note"> of {full}</span>
          <Pips look="luck" left={left} of={full} />
        </p>
        {stepper('−', spend)}
        {stepper('+', regain)}
      </div>
      {triggers.map((action) => (
        <ActionButton key={action.id} actorId={actorId} action={action} />
      ))}
    </div>
  );
}
