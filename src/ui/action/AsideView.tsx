import type { VNode } from 'preact';
import type { Aside } from '../../rules/core/shapes';
import { BodyChart } from '../parts/BodyChart';
import { Boxes } from '../parts/Boxes';
import { WorkingList } from '../parts/Workings';

/** Where a hit lands, its sum so far, and the boxes that it would mark. */
export function AsideView({ aside: { body, working, track } }: { aside: Aside }): VNode {
  return (
    <>
      {(body || working) && (
        <div class={`card aside ${body ? 'harm' : ''}`}>
          {body && <BodyChart body={body} />}
          {working && <WorkingList working={working} />}
        </div>
      )}
      {track?.kind === 'boxes' && (
        <div class="vitals">
          <Boxes track={track} />
        </div>
      )}
    </>
  );
}
