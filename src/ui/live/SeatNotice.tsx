// Whatever stands between a joined player and their seat.
import type { ComponentChildren, VNode } from 'preact';
import { relayName } from '../../exchange/invitation';
import { isRemoved } from '../../exchange/posts';
import type { Joined } from '../../game/sharing/board';
import { isLive } from '../../game/sharing/editions';
import { isOthersSeat, tallyAt } from '../../game/sharing/take-board';
import { useSnapshot } from '../app/phone';
import { go } from '../app/route';
import { run } from '../app/run';
import { DifferenceList } from '../links/DifferenceList';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';

export function SeatNotice({ joined }: { joined: Joined }): VNode | null {
  const snapshot = useSnapshot();
  const { id, board, live, characterId, hasLeft, rival } = joined;
  if (hasLeft) return <Notice words="You have left this table." />;
  if (rival) return <TakeOver joined={joined} />;
  if (isRemoved(joined)) return <Notice words="The referee has removed you from this table." />;
  if (board?.farewell === 'replaced') {
    return (
      <Notice words="The referee has made a new link, and this one no longer works.">
        <Button onClick={() => go('receive')}>Scan the new one</Button>
      </Notice>
    );
  }
  if (live && !isLive(snapshot, joined)) {
    return (
      <Notice words={`This table is live through ${live.relays.map(relayName).join(', ')}.`}>
        <Button onClick={() => run({ type: 'setConnected', id, isOn: true })}>Connect</Button>
      </Notice>
    );
  }
  const isSeated = board?.players.some((seat) => seat.id === characterId);
  if (!live && characterId && board?.stage !== 'ended' && !isSeated) {
    return <Notice words="To take your seat, tap Report and let the referee scan it." />;
  }
  if (!isOthersSeat(joined)) return null;
  return <Notice words="Another phone has this seat. The referee can move it here with a tap." />;
}

function Notice({ words, children }: { words: string; children?: ComponentChildren }): VNode {
  return (
    <div class="banner" role="status">
      <p>{words}</p>
      {children}
    </div>
  );
}

function TakeOver({ joined }: { joined: Joined }): VNode {
  const { differences = [] } = tallyAt(useSnapshot(), joined) ?? {};
  const takeOver = (keep: 'mine' | 'theirs'): void => {
    run({ type: 'takeOverSeat', id: joined.id, keep });
  };
  const differs = differences.length > 0;
  return (
    <Card title="Take over on this phone?" note={differs ? 'yours → the referee’s' : undefined}>
      <p>
        Another phone has played this character since, or this one was restored. Nothing is sent
        until you choose.
      </p>
      {differs && <DifferenceList differences={differences} />}
      <div class="buttons">
        <Button onClick={() => takeOver('mine')}>{differs ? 'Keep mine' : 'Take over'}</Button>
        {differs && <Button onClick={() => takeOver('theirs')}>Take theirs</Button>}
      </div>
    </Card>
  );
}
