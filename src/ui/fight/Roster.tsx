import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Encounter, seatOf } from '../../game/encounter';
import type { Refereed } from '../../game/scenes';
import { hostOf } from '../../game/sharing/hosting';
import { aliasesIn } from '../../game/sharing/names';
import type { Queue, Scene } from '../../rules/contracts/scene';
import { canAct, listed, type Track } from '../../rules/core/shapes';
import { useSnapshot } from '../app/phone';
import { usePresence } from '../live/Guests';
import { Bar } from '../parts/Bar';
import { SeatDrawer } from './SeatDrawer';

const MOST_DOTS = 10;

/** Everyone in the encounter: in the order of play once there is a queue. */
export function Roster({ encounter, fight, queue }: Refereed & { queue?: Queue }): VNode | null {
  const [openId, setOpenId] = useState<string>();
  const presenceOf = usePresence();
  const isShared = hostOf(useSnapshot())?.fightId === encounter.id;
  const aliases = aliasesIn(encounter, isShared ? fight.fighters : []);
  const rows = queue?.rows ?? fight.fighters.map(({ id }) => ({ id, place: '' }));
  if (rows.length === 0) return null;
  return (
    <ol class="roster">
      {rows.map((row) => {
        const actor = fight.fighters.find(({ id }) => id === row.id);
        const isOpen = row.id === openId;
        return (
          actor && (
            <SeatRow
              key={row.id}
              row={row}
              aside={aliases.has(row.id) ? `players see ${aliases.get(row.id)}` : presenceOf(actor)}
              encounter={encounter}
              scene={{ ...fight, actor }}
              isNow={queue?.now.includes(row.id) ?? false}
              isOpen={isOpen}
              onTap={() => setOpenId(isOpen ? undefined : row.id)}
            />
          )
        );
      })}
    </ol>
  );
}

interface RowProps {
  row: Queue['rows'][number];
  /** How a player takes part, or what the players call an NPC. */
  aside: string | undefined;
  encounter: Encounter;
  scene: Scene;
  isNow: boolean;
  isOpen: boolean;
  onTap: () => void;
}

function SeatRow({ row, aside, encounter, scene, isNow, isOpen, onTap }: RowProps): VNode {
  const { actor, damage, table } = scene;
  const status = damage.status(actor, table);
  const facts = [
    isNow && 'Acting now',
    canAct(status) && row.note,
    status.label,
    seatOf(encounter, actor.id)?.hidden && 'Hidden',
    aside,
  ];
  const [first] = damage.tracks(scene);
  return (
    <li class={`seat ${actor.kind} ${isNow ? 'now' : ''} ${canAct(status) ? '' : 'down'}`}>
      <button type="button" aria-expanded={isOpen} onClick={onTap}>
        {row.place && <b class="place">{row.place} </b>}
        <span class="item">
          <b>{actor.name}</b> <span class="note">{listed(...facts)}</span>
        </span>
        {first && <MiniTrack track={first.track} />}
      </button>
      {isOpen && <SeatDrawer encounter={encounter} scene={scene} />}
    </li>
  );
}

function MiniTrack({ track }: { track: Track }): VNode {
  if (track.kind === 'bar') return <Bar share={track.value / track.max} />;
  const boxes = track.rows.flatMap((row) => row.boxes);
  if (boxes.length > MOST_DOTS) {
    return <Bar share={boxes.filter(({ state }) => state === 'marked').length / boxes.length} />;
  }
  return (
    <span class="dots">
      {boxes.map(({ state }, index) => (
        <i key={index} class={state} />
      ))}
    </span>
  );
}
