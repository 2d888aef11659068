import type { VNode } from 'preact';
import type { Refereed } from '../../game/scenes';
import { whoseGo } from '../../game/sharing/go';
import type { Queue } from '../../rules/contracts/scene';
import { useSnapshot } from '../app/phone';

/** The names of those whose go it is, as every phone has them. */
export function ActingNames({ queue, ...refereed }: Refereed & { queue: Queue }): VNode {
  const { now } = whoseGo(useSnapshot(), refereed, queue);
  const names = now.map((id) => refereed.fight.fighters.find((one) => one.id === id)?.name);
  return <output aria-label="Acting now">{names.join(', ') || 'Nobody'}</output>;
}

/** On the Play screen of anyone in the referee's own encounter. */
export function RefereesGo({ actorId, ...refereed }: Refereed & { actorId: string }): VNode {
  const queue = refereed.fight.order.queue(refereed.fight);
  const { now, heading } = whoseGo(useSnapshot(), refereed, queue);
  return (
    <section class={`banner ${now.includes(actorId) ? 'go' : 'other'}`} aria-label="Whose go">
      <div>
        <h2>
          <ActingNames {...refereed} queue={queue} />
        </h2>
        <p class="note">acts now · {heading || 'the turn is over'}</p>
      </div>
    </section>
  );
}
