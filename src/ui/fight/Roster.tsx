import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Encounter, seatOf } from '../../game/encounter';
import type { Refereed } from '../../game/scenes';
import { whoseGo } from '../../game/sharing/go';
import { hostOf } from '../../game/sharing/hosting';
import { aliasesIn } from '../../game/sharing/names';
import type { Queue, Scene } from '../../rules/contracts/scene';
import { useSnapshot } from '../app/phone';
import { useRoute } from '../app/route';
import { usePresence } from '../live/Guests';
import { kitOf, useGlance } from './glance';
import { Numbers } from './Numbers';
import { Seat, SeatLine } from './Seat';
import { SeatDrawer } from './SeatDrawer';

interface Props extends Refereed {
  queue?: Queue;
  /** Whoever acts has their numbers in their row, unless those are on show elsewhere. */
  isBrief?: boolean;
}

/** Everyone in the encounter: in the order of play once there is a queue. */
export function Roster({ encounter, fight, queue, isBrief }: Props): VNode | null {
  const [openId, setOpenId] = useState<string>();
  const snapshot = useSnapshot();
  const presenceOf = usePresence();
  const isCovered = useRoute().name === 'do';
  const isShared = hostOf(snapshot)?.fightId === encounter.id;
  const aliases = aliasesIn(encounter, isShared ? fight.fighters : []);
  const rows = queue?.rows ?? fight.fighters.map(({ id }) => ({ id }));
  if (rows.length === 0) return null;

  const now = queue ? whoseGo(snapshot, { encounter, fight }, queue).now : [];
  const names = fight.fighters.map(({ name }) => name);
  // A row that the referee has opened holds the view, until it is closed.
  const inView = fight.fighters.some(({ id }) => id === openId) ? openId : now[0];
  const moment = `${encounter.clock.turn} ${queue?.moment} ${openId}`;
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
              among={names}
              encounter={encounter}
              scene={{ ...fight, actor }}
              isNow={now.includes(row.id)}
              isOpen={isOpen}
              hasNumbers={isOpen || (row.id === now[0] && !isBrief)}
              follow={row.id === inView && !isCovered && moment}
              onTap={() => setOpenId(isOpen ? undefined : row.id)}
            />
          )
        );
      })}
    </ol>
  );
}

interface RowProps {
  row: Partial<Queue['rows'][number]>;
  /** How a player takes part, or what the players call an NPC. */
  aside: string | undefined;
  among: string[];
  encounter: Encounter;
  scene: Scene;
  isNow: boolean;
  isOpen: boolean;
  hasNumbers: boolean;
  follow: string | false;
  onTap: () => void;
}

function SeatRow({ row, encounter, scene, isNow, isOpen, hasNumbers, ...props }: RowProps): VNode {
  const glance = useGlance(scene);
  const { id, side, conditions, isDown } = glance;
  const facts = [
    isNow && 'Acting now',
    ...conditions,
    seatOf(encounter, id)?.hidden && 'Hidden',
    ...(side === 'npc' && !isDown && !isNow && !isOpen ? kitOf(glance) : []),
    !isDown && row.note,
    props.aside,
  ];
  // Most rows say the same after a tap as before it.
  const line = useMemo(
    () => <SeatLine seated={glance} place={row.place} facts={facts} among={props.among} />,
    [glance, row.place, facts.join(), props.among.join()],
  );
  return (
    <Seat seated={glance} isNow={isNow} follow={props.follow}>
      <button type="button" class="seat-line" aria-expanded={isOpen} onClick={props.onTap}>
        {line}
      </button>
      {hasNumbers && <Numbers scene={scene} glance={glance} canAttack={isNow} />}
      {isOpen && <SeatDrawer encounter={encounter} scene={scene} />}
    </Seat>
  );
}
