import type { VNode } from 'preact';
import { nameOf } from '../../game/character';
import type { Refereed } from '../../game/scenes';
import { useWakeLock } from '../device/useWakeLock';
import { LatestResult } from '../parts/Result';
import { Screen } from '../parts/Screen';
import { EncounterMenu, OrderScreenButton } from './EncounterMenu';
import { FightCorner, RefereesLine } from './FightHeader';
import { ForTheReferee } from './ForTheReferee';
import { Roster } from './Roster';
import { TimelineChart } from './TimelineChart';
import { TurnDock } from './TurnDock';

export function Running(refereed: Refereed): VNode {
  useWakeLock(true);
  const { encounter, fight } = refereed;
  const queue = fight.order.queue(fight);
  return (
    <Screen
      title={nameOf(encounter)}
      subtitle={<RefereesLine {...refereed} queue={queue} />}
      corner={<FightCorner id={encounter.id} />}
      dock={
        <>
          <LatestResult />
          <TurnDock {...refereed} queue={queue} />
        </>
      }
    >
      <ForTheReferee {...refereed} />
      {queue.timeline && <TimelineChart timeline={queue.timeline} fighters={fight.fighters} />}
      <OrderScreenButton {...refereed} />
      {queue.note && <p class="card">{queue.note}</p>}
      <Roster {...refereed} queue={queue} />
      <EncounterMenu encounter={encounter} />
    </Screen>
  );
}
