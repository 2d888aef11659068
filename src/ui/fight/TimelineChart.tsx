import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Fighter } from '../../rules/contracts/fighter';
import type { Timeline } from '../../rules/contracts/scene';

const LANES_AT_FIRST = 5;
const TICKS = [30, 20, 10, 1];

/** The turn from left to right, for those who are next. A tap shows everyone. */
export function TimelineChart({
  timeline,
  fighters,
}: {
  timeline: Timeline;
  fighters: Fighter[];
}): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const { from, count } = timeline;
  const lanes = showsAll ? timeline.lanes : timeline.lanes.slice(0, LANES_AT_FIRST);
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
      {lanes.map(({ id, spent, coming }) => {
        const fighter = fighters.find((other) => other.id === id);
        return (
          <span key={id} class={`lane ${fighter?.kind}`}>
            <span class="note">{fighter?.name}</span>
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
        <span class="note">
          {lanes.length < timeline.lanes.length && `+${timeline.lanes.length - lanes.length}`}
        </span>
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
