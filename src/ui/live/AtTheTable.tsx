// What Play shows of a fight that others are in. It is loaded only for such a fight.

import type { VNode } from 'preact';
import type { Situation } from '../../game/scenes';
import { hostOf } from '../../game/sharing/hosting';
import { result } from '../app/notices';
import { useSnapshot } from '../app/phone';
import { useSignal } from '../app/signal';
import { Connection } from './Connection';
import { LatestNews } from './LatestNews';
import { PlayersGo } from './PlayersGo';
import { RefereesGo } from './RefereesGo';
import { SeatNotice } from './SeatNotice';

export function TableLine({ encounter, joined }: Situation): VNode {
  const host = hostOf(useSnapshot());
  const fight = encounter ?? joined?.board;
  return (
    <>
      {' · '}
      <Connection table={joined ?? host} />
      {joined?.board?.stage === 'ended' && ' · fight over'}
      {fight?.stage === 'fighting' && (
        <>
          {' · turn '}
          <output aria-label="Turn">{fight.clock.turn}</output>
        </>
      )}
    </>
  );
}

export function WhoseGo({ scene, encounter, joined }: Situation): VNode | null {
  if (encounter) return <RefereesGo encounter={encounter} scene={scene} />;
  if (!joined) return null;
  return (
    <>
      <SeatNotice joined={joined} />
      <PlayersGo joined={joined} />
    </>
  );
}

export function WhatHappened({ joined, scene }: Situation): VNode | null {
  const look = useSignal(result)?.look;
  // The result of a hit on this player tells the same, and more.
  const isTold =
    look && look !== 'called' && joined?.board?.news.at(-1)?.targetId === scene.actor.id;
  return joined?.board && !isTold ? <LatestNews board={joined.board} /> : null;
}
