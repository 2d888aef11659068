import type { VNode } from 'preact';
import { nameOf } from '../../game/character';
import { tieNote } from '../../game/referee/groups';
import type { Refereed } from '../../game/scenes';
import { whoseGo } from '../../game/sharing/go';
import { lazy } from '../app/lazy';
import { result } from '../app/notices';
import { useSnapshot } from '../app/phone';
import { useSignal } from '../app/signal';
import { wide } from '../app/wide';
import { useWakeLock } from '../device/useWakeLock';
import { LatestNews, storyOf } from '../live/LatestNews';
import { LatestResult } from '../parts/Result';
import { Screen } from '../parts/Screen';
import { BigScreenButton, EncounterMenu, OrderScreenButton } from './EncounterMenu';
import { FightCorner, RefereesLine } from './FightHeader';
import { ForTheReferee } from './ForTheReferee';
import { Roster } from './Roster';
import { TimelineChart } from './TimelineChart';
import { TurnDock } from './TurnDock';

export const RefereesDesk = lazy(async () => (await import('../desk/RefereesDesk')).RefereesDesk);

export function Running(refereed: Refereed): VNode {
  useWakeLock(true);
  const snapshot = useSnapshot();
  const { encounter, fight } = refereed;
  const queue = fight.order.queue(fight);
  const tie = tieNote(refereed, queue);
  const dock = <TurnDock {...refereed} queue={queue} />;
  if (useSignal(wide)) {
    const [actorId] = whoseGo(snapshot, refereed, queue).now;
    return <RefereesDesk {...refereed} queue={queue} actorId={actorId} dock={dock} />;
  }
  return (
    <Screen
      title={nameOf(encounter)}
      subtitle={<RefereesLine {...refereed} queue={queue} />}
      corner={<FightCorner id={encounter.id} />}
      dock={
        <>
          <JustHappened {...refereed} />
          {dock}
        </>
      }
    >
      <ForTheReferee {...refereed} />
      <OrderScreenButton {...refereed} />
      {tie && <p class="card note">{tie}</p>}
      <Roster {...refereed} queue={queue} />
      {queue.timeline && <TimelineChart {...refereed} timeline={queue.timeline} />}
      <EncounterMenu encounter={encounter}>
        <BigScreenButton id={encounter.id} />
      </EncounterMenu>
    </Screen>
  );
}

/** This phone's last roll, and otherwise how the last attack came out, on whichever phone. */
function JustHappened(refereed: Refereed): VNode {
  return useSignal(result) ? <LatestResult /> : <LatestNews board={storyOf(refereed)} />;
}
