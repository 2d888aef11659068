import type { VNode } from 'preact';
import type { Refereed } from '../../game/scenes';
import { lazy } from '../app/lazy';
import { useSnapshot } from '../app/phone';

const Questions = lazy(async () => (await import('../live/Questions')).Questions);

/** What other phones have left waiting. A referee who plays alone never loads it. */
export function ForTheReferee(refereed: Refereed): VNode | null {
  const { hosts, incoming } = useSnapshot();
  return hosts.size + incoming.size > 0 ? <Questions {...refereed} /> : null;
}
