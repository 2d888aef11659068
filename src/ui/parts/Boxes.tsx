import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Box, Track } from '../../rules/core/shapes';

type BoxTrack = Track & { kind: 'boxes' };

const ROWS_AT_FIRST = 2;

interface Props {
  track: BoxTrack;
  /** Without it the boxes are only shown. */
  onBox?: (number: number) => void;
}

/** A long track shows the row that one is on and the next. Any row's title opens the rest. */
export function Boxes({ track, onBox }: Props): VNode {
  const [showsAll, setShowsAll] = useState(false);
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
  const titleOf = (title: string): VNode =>
    onBox ? (
      <button
        type="button"
        class="note"
        aria-label={`${title}: all ${all.length} boxes`}
        aria-expanded={showsAll}
        onClick={() => setShowsAll(!showsAll)}
      >
        {title}
      </button>
    ) : (
      <span class="note">{title}</span>
    );
  return (
    <div class="track">
      <p class="unseen">
        {track.title}: {track.note}
      </p>
      {(showsAll ? track.rows : rowsInUse(track)).map((row) => (
        <div key={track.rows.indexOf(row)} class="boxes">
          {row.title && titleOf(row.title)}
          {row.boxes.map(draw)}
        </div>
      ))}
    </div>
  );
}

/** Of a hit that would mark many rows, it is the last that matters. */
function rowsInUse({ rows }: BoxTrack): BoxTrack['rows'] {
  const lastWith = (wanted: Box['state']): number =>
    rows.findLastIndex(({ boxes }) => boxes.some(({ state }) => state === wanted));
  const first = Math.max(0, lastWith('marked'), lastWith('pending') - 1);
  return rows.slice(Math.min(first, rows.length - ROWS_AT_FIRST)).slice(0, ROWS_AT_FIRST);
}
