import type { VNode } from 'preact';
import type { Refereed } from '../../game/scenes';
import { whoseGo } from '../../game/sharing/go';
import type { Fight } from '../../rules/contracts/scene';
import { useSnapshot } from '../app/phone';
import { GoBanner } from './GoBanner';

export function namesIn({ fighters }: Fight, ids: string[]): string {
  return ids.map((id) => fighters.find((one) => one.id === id)?.name).join(', ');
}

/** On the Play screen of anyone in the referee's own encounter. */
export function RefereesGo({ actorId, ...refereed }: Refereed & { actorId: string }): VNode {
  const { fight } = refereed;
  const { now, heading } = whoseGo(useSnapshot(), refereed, fight.order.queue(fight));
  return (
    <GoBanner
      tone={now.includes(actorId) ? 'go' : 'other'}
      names={namesIn(fight, now)}
      heading={heading}
      note={now.length > 0 ? heading : ''}
    />
  );
}
