import type { VNode } from 'preact';
import type { LuckPool } from '../../rules/common/luck';
import { range } from '../../rules/core/numbers';
import { ActionButton, take } from '../parts/ActionButton';
import { SignButton } from '../parts/Button';

const MOST_PIPS = 12;

export function LuckCard({ actorId, luck }: { actorId: string; luck: LuckPool }): VNode {
  const { left, full, spend, regain, refill } = luck;
  return (
    <section class="card luck">
      <div>
        <div class="card-title">
          <h2>Luck</h2>
          <span class="note">
            <output aria-label="Luck left" aria-live="off">
              {left}
            </output>{' '}
            of {full}
          </span>
        </div>
        <div class="pips" aria-hidden="true">
          {full <= MOST_PIPS &&
            range(1, full).map((point) => <i key={point} class={point <= left ? 'full' : ''} />)}
        </div>
      </div>
      {left < full && <ActionButton actorId={actorId} action={refill} />}
      <div class="chips">
        <SignButton
          sign="−"
          repeats
          name={spend.label}
          disabled={left === 0}
          onClick={() => take(actorId, spend)}
        />
        <SignButton
          sign="+"
          repeats
          name={regain.label}
          disabled={left === full}
          onClick={() => take(actorId, regain)}
        />
      </div>
    </section>
  );
}
