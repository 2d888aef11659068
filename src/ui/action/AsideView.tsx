import type { VNode } from 'preact';
import type { Aside } from '../../rules/core/shapes';
import { BodyChart } from '../parts/BodyChart';
import { TrackCard } from '../parts/TrackCard';
import { WorkingList } from '../parts/Workings';

export function AsideView({ aside: { body, working, track } }: { aside: Aside }): VNode {
  return (
    <>
      {(body || working) && (
        <div class="card aside">
          {body && <BodyChart body={body} />}
          {working && <WorkingList working={working} />}
        </div>
      )}
      {track && <TrackCard track={track} />}
    </>
  );
}
