// What Play shows of a fight that others are in. It is loaded only for such a fight.
import type { VNode } from 'preact';
import type { Situation } from '../../game/scenes';
import { hostOf } from '../../game/sharing/hosting';
import { useSnapshot } from '../app/phone';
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

export function WhatHappened({ joined }: Situation): VNode | null {
  return joined?.board ? <LatestNews board={joined.board} /> : null;
}
