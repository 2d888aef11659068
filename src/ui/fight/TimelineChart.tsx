import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { groupedRows, groupName } from '../../game/referee/groups';
import type { Refereed } from '../../game/scenes';
import type { Timeline } from '../../rules/contracts/scene';

const LANES_AT_FIRST = 5;
const TICKS = [30, 20, 10, 1];

/** The turn from left to right, for those who are next. A tap shows everyone. */
export function TimelineChart({ timeline, ...refereed }: Refereed & { timeline: Timeline }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const { from, count } = timeline;
  const all = groupedRows(
    refereed,
    timeline.lanes.map((lane) => ({ ...lane, place: lane.coming.join() })),
  );
  const shown = showsAll ? all : all.slice(0, LANES_AT_FIRST);
  const at = (segment: number): { left: string } => ({
    left: `${((from - segment) / (from - 1)) * 100}%`,
  });
  const ticks = TICKS.filter((tick) => count === undefined || Math.abs(tick - count) > 2);
  return (
    <button
      type="button"
      class="card timeline"
      aria-expanded={showsAll}
      onClick={() => setShowsAll(!showsAll)}
    >
      <span class="unseen">Timeline. </span>
      {shown.map((lanes) => {
        const { id, spent = [], coming = [] } = lanes[0] ?? {};
        const members = refereed.fight.fighters.filter((one) =>
          lanes.some(({ id }) => id === one.id),
        );
        return (
          <span key={id} class={`lane ${members[0]?.kind}`}>
            <span class="note">{groupName(members)}</span>
            <span class="rail">
              <span class="unseen"> on {coming.join(', ') || 'none'}. </span>
              {spent.map((segment) => (
                <i key={`spent ${segment}`} class="spent" style={at(segment)} />
              ))}
              {coming.map((segment) => (
                <i key={segment} style={at(segment)} />
              ))}
              {count !== undefined && <span class="count" style={at(count)} />}
            </span>
          </span>
        );
      })}
      <span class="lane" aria-hidden="true">
        <span class="note">{shown.length < all.length && `+${all.length - shown.length}`}</span>
        <span class="ticks">
          {ticks.map((tick) => (
            <small key={tick} style={at(tick)}>
              {tick}
            </small>
          ))}
          {count !== undefined && <b style={at(count)}>{count}</b>}
        </span>
      </span>
    </button>
  );
}
