import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Encounter, seatOf } from '../../game/encounter';
import { groupedRows, groupName, stemOf } from '../../game/referee/groups';
import type { Refereed } from '../../game/scenes';
import { whoseGo } from '../../game/sharing/go';
import { hostOf } from '../../game/sharing/hosting';
import { aliasesIn } from '../../game/sharing/names';
import type { Fighter } from '../../rules/contracts/fighter';
import type { Queue, Scene } from '../../rules/contracts/scene';
import { useSnapshot } from '../app/phone';
import { useRoute } from '../app/route';
import { usePresence } from '../live/Guests';
import { ailing, kitOfAll, useGlance } from './glance';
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
  const everyone: (Partial<Queue['rows'][number]> & { id: string })[] =
    queue?.rows ?? fight.fighters.map(({ id }) => ({ id }));
  if (everyone.length === 0) return null;
  // A group shows its members once one of them is opened.
  const rows = groupedRows({ encounter, fight }, everyone).flatMap((together) =>
    together.some(({ id }) => id === openId) ? together.map((row) => [row]) : [together],
  );

  const now = queue ? whoseGo(snapshot, { encounter, fight }, queue).now : [];
  const names = fight.fighters.map(({ name }) => name);
  // A row that the referee has opened holds the view, until it is closed.
  const inView = fight.fighters.some(({ id }) => id === openId) ? openId : now[0];
  const moment = `${encounter.clock.turn} ${queue?.moment} ${openId}`;
  return (
    <ol class="roster">
      {rows.map((together) => {
        const ids = together.map(({ id }) => id);
        const members = fight.fighters.filter(({ id }) => ids.includes(id));
        const [actor] = members;
        const row = together.find(({ id }) => id === actor?.id);
        const isOpen = row?.id === openId;
        return (
          actor &&
          row && (
            <SeatRow
              key={row.id}
              place={row.place}
              notes={together.map(({ note }) => note)}
              aside={aliases.has(row.id) ? `players see ${aliases.get(row.id)}` : presenceOf(actor)}
              among={names}
              members={members}
              encounter={encounter}
              scene={{ ...fight, actor }}
              isNow={ids.some((id) => now.includes(id))}
              isOpen={isOpen}
              hasNumbers={isOpen || (ids.includes(now[0] ?? '') && !isBrief)}
              follow={ids.includes(inView ?? '') && !isCovered && moment}
              onTap={() => setOpenId(isOpen ? undefined : row.id)}
            />
          )
        );
      })}
    </ol>
  );
}

interface RowProps {
  place: string | undefined;
  /** Where each member stands in the turn. */
  notes: (string | undefined)[];
  /** How a player takes part, or what the players call an NPC. */
  aside: string | undefined;
  among: string[];
  /** All who share the row. Opened, it shows the first one's numbers. */
  members: Fighter[];
  encounter: Encounter;
  scene: Scene;
  isNow: boolean;
  isOpen: boolean;
  hasNumbers: boolean;
  follow: string | false;
  onTap: () => void;
}

function SeatRow({
  place,
  encounter,
  scene,
  isNow,
  isOpen,
  hasNumbers,
  ...props
}: RowProps): VNode {
  const glance = useGlance(scene);
  const { id, side, conditions, isDown } = glance;
  const isGroup = props.members.length > 1;
  const name = groupName(props.members);
  const seat = seatOf(encounter, id);
  const facts = [
    isNow && 'Acting now',
    ...(isGroup ? ['act together', ...ailing(scene, props.members)] : conditions),
    seat?.hidden && 'Hidden',
    seat?.note,
    ...(side === 'npc' && !isDown && !isNow && !isOpen
      ? kitOfAll(scene, props.members, glance)
      : []),
    !isDown && [...new Set(props.notes)].filter(Boolean).join(' / '),
    props.aside,
  ];
  // Most rows say the same after a tap as before it.
  const line = useMemo(
    () => (
      <SeatLine
        seated={isGroup ? { ...glance, name, stem: stemOf(glance.name), harm: undefined } : glance}
        place={place}
        facts={facts}
        among={props.among}
      />
    ),
    [glance, name, place, facts.join(), props.among.join()],
  );
  return (
    <Seat seated={glance} isNow={isNow} follow={props.follow}>
      <button type="button" class="seat-line" aria-expanded={isOpen} onClick={props.onTap}>
        {line}
      </button>
      {hasNumbers && <Numbers scene={scene} glance={glance} canAttack={isNow && !isGroup} />}
      {isOpen && <SeatDrawer encounter={encounter} scene={scene} />}
    </Seat>
  );
}
