// Share, on Fight: the invitation to a live table, or else the board as it stands.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { invitationLink, type Outgoing } from '../../exchange/links/send';
import { orRefusal, type Refusal } from '../../game/refusal';
import { isLive } from '../../game/sharing/editions';
import { type Host, hostOf } from '../../game/sharing/hosting';
import { useLoaded } from '../app/lazy';
import { useSnapshot } from '../app/phone';
import { run } from '../app/run';
import { LinkView } from '../links/LinkView';
import { Button } from '../parts/Button';
import { Connection, RelayProblem } from './Connection';
import { GoLiveButton, RelayChoice } from './GoLive';
import { GuestList } from './Guests';
import { newSecret, type Offer, offeredRelays } from './relays';

const BOARD_HOLDS =
  'This link is a snapshot: share again for news. It shows whose go it is, the players’ wounds, and which NPCs are up. NPCs’ numbers and hidden NPCs stay with the referee. Anyone who has it can read it.';
const INVITATION_HOLDS =
  'Scan it once: it lasts into the next encounter and the next night. Anyone who has it can join or watch.';

/** `id` is an encounter's or a joined board's. */
export function ShareTable({ id, board }: { id: string; board: Outgoing | Refusal }): VNode | null {
  const snapshot = useSnapshot();
  const joined = snapshot.boards.get(id);
  const host = joined ? undefined : hostOf(snapshot);
  const table = joined ?? host;
  const offer = useLoaded<Offer>(async () => (host ? offeredRelays() : { relays: [] }));
  // Once it is over, the live phones know. It is those on links who are still to be told.
  const isOver = snapshot.encounters.get(id)?.stage === 'ended';
  const [view, setView] = useState<'code' | 'relays' | 'snapshot'>(isOver ? 'snapshot' : 'code');
  const isOn = table !== undefined && isLive(snapshot, table);
  const invitation = useMemo(
    () => table && orRefusal(() => invitationLink(snapshot, table)),
    [table],
  );
  if (host && view === 'relays') return <RelayChoice host={host} onClose={() => setView('code')} />;

  const isInviting = isOn && view === 'code';
  const choose = (): void => setView('relays');
  return (
    <LinkView
      key={isInviting}
      title={isInviting ? 'Scan to join' : 'Share the board'}
      subtitle={isInviting ? <Connection table={table} /> : undefined}
      holds={isInviting ? INVITATION_HOLDS : BOARD_HOLDS}
      link={isInviting ? invitation : board}
      address={offer?.address ?? host?.address}
      warning={<Warnings id={table?.id} offer={offer} />}
      dock={host && offer && !isOn && <GoLiveButton host={host} offer={offer} onChoose={choose} />}
    >
      {host && <GuestList />}
      {host && (
        <div class="buttons">
          {isOn && <LiveButtons host={host} />}
          {isInviting && <Button onClick={() => setView('snapshot')}>Board as a link</Button>}
          {(isOn || host.live || offer?.relays.length !== 0) && (
            <Button onClick={choose}>Other relays</Button>
          )}
        </div>
      )}
    </LinkView>
  );
}

function Warnings({ id, offer }: { id: string | undefined; offer: Offer | undefined }): VNode {
  return (
    <>
      <RelayProblem id={id} />
      {offer?.isLoopback && (
        <p class="card">
          Other phones cannot join: Firefight is open to this computer alone. Start it with{' '}
          <code>--host</code> to let in the phones on your Wi-Fi.
        </p>
      )}
    </>
  );
}

function LiveButtons({ host: { live, address } }: { host: Host }): VNode {
  const renew = (): void => {
    const relays = live?.relays ?? [];
    run({ type: 'goLive', relays, address, secret: newSecret(), isNewLink: true });
  };
  return (
    <>
      <Button note="everyone scans again" onClick={renew}>
        New link
      </Button>
      <Button onClick={() => run({ type: 'stopLive' })}>Stop</Button>
    </>
  );
}
