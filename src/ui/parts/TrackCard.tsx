import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Box, Track } from '../../rules/core/shapes';
import { Bar } from './Bar';
import { Button } from './Button';
import { Card } from './Card';

const ROWS_AT_FIRST = 3;

interface Props {
  track: Track;
  /** Without it the boxes are only shown. */
  onBox?: (number: number) => void;
  /** Goes beside a bar. */
  children?: ComponentChildren;
}

export function TrackCard({ track, onBox, children }: Props): VNode {
  return (
    <Card title={track.title} note={track.note}>
      {track.kind === 'bar' ? (
        <div class="gauge">
          <Bar share={track.value / track.max} />
          {children}
        </div>
      ) : (
        <Boxes track={track} onBox={onBox} />
      )}
    </Card>
  );
}

function Boxes({
  track,
  onBox,
}: {
  track: Track & { kind: 'boxes' };
  onBox: Props['onBox'];
}): VNode {
  const [showsAll, setShowsAll] = useState(false);
  // A long track ends, until it is opened, with the row that the next wound goes in.
  const inUse = track.rows.findLastIndex((row) => row.boxes.some(({ state }) => state !== 'clear'));
  const rows = showsAll ? track.rows : track.rows.slice(0, Math.max(ROWS_AT_FIRST, inUse + 2));
  const all = track.rows.flatMap((row) => row.boxes);
  const draw = (box: Box): VNode => {
    const number = all.indexOf(box) + 1;
    if (!onBox)
      return (
        <span key={number} class={`box ${box.state}`}>
          {box.text}
        </span>
      );
    return (
      <button
        key={number}
        type="button"
        class={`box ${box.state}`}
        aria-label={`${track.boxName} ${number}`}
        aria-pressed={box.state === 'marked'}
        onClick={() => onBox(number)}
      >
        {box.text}
      </button>
    );
  };
  return (
    <div class="track">
      {rows.map((row, index) => (
        <div key={index} class="boxes">
          {row.title && <span class="note">{row.title}</span>}
          {row.boxes.map(draw)}
        </div>
      ))}
      {onBox && rows.length < track.rows.length && (
        <Button look="quiet" onClick={() => setShowsAll(true)}>
          All {all.length} boxes…
        </Button>
      )}
    </div>
  );
}
