// One row of the order of play, as the referee and the players both see it.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { listed } from '../../rules/core/shapes';
import { Badge } from '../parts/Badge';
import { MiniTrack } from '../parts/MiniTrack';
import { reveal } from '../parts/reveal';
import './fight.css';

export interface Seated {
  id: string;
  name: string;
  /** For a group, what its badge goes by. */
  stem?: string;
  side: 'player' | 'npc';
  isDown: boolean;
  portrait: string | undefined;
  harm?: { marked: number; of: number } | undefined;
}

interface SeatProps {
  seated: Seated;
  isNow: boolean;
  /** While there is one, the row is brought into view each time that it changes. */
  follow?: unknown;
  children: ComponentChildren;
}

export function Seat({ seated, isNow, follow, children }: SeatProps): VNode {
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (!follow) return undefined;
    // By the next frame the screen has been put at its top, and the dock has its new height.
    const frame = requestAnimationFrame(() => reveal(row.current));
    return () => cancelAnimationFrame(frame);
  }, [follow]);
  return (
    <li ref={row} class={`seat ${isNow ? 'now' : ''} ${seated.isDown ? 'down' : ''}`}>
      {children}
    </li>
  );
}

interface LineProps {
  seated: Seated;
  /** Their initiative, segment or number in the order. */
  place?: string | undefined;
  facts?: (string | false | undefined)[];
  /** Everyone's names, so that no two badges look alike. */
  among: string[];
}

export function SeatLine({ seated, place, facts = [], among }: LineProps): VNode {
  const { name, side, isDown, harm, portrait } = seated;
  return (
    <>
      {place !== undefined && <b class="place">{place} </b>}
      <Badge
        name={seated.stem ?? name}
        side={side}
        isDown={isDown}
        portrait={portrait}
        among={among}
      />
      <span class="who">
        <b class="name display">{name}</b> <span class="note">{listed(...facts)}</span>{' '}
        {harm && <MiniTrack {...harm} />}
      </span>
    </>
  );
}
