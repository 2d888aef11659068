// All that other phones have left waiting for the referee.
import type { ComponentChildren, VNode } from 'preact';
import type { Knock } from '../../exchange/posts';
import { nameOf } from '../../game/character';
import { orRefusal, Refusal } from '../../game/refusal';
import type { Refereed } from '../../game/scenes';
import { type Host, hostOf } from '../../game/sharing/hosting';
import { openShots } from '../../game/sharing/incoming';
import { catchingUp } from '../../game/sharing/own-board';
import { previewReport, standInFor } from '../../game/sharing/take-report';
import { type Waiting, waitingDeeds } from '../../game/sharing/waiting';
import type { Fighter } from '../../rules/contracts/fighter';
import { listed } from '../../rules/core/shapes';
import { useSnapshot } from '../app/phone';
import { actionPath, go } from '../app/route';
import { run } from '../app/run';
import { spareKeys } from '../links/keys';
import { Button } from '../parts/Button';
import { RelayProblem, useStatus } from './Connection';

export function Questions({ encounter, fight }: Refereed): VNode {
  const snapshot = useSnapshot();
  const host = hostOf(snapshot);
  const isShared = host?.fightId === encounter.id;
  const knocks = useStatus(host?.id).knocks.filter(
    (knock) => !(orRefusal(() => previewReport(snapshot, knock)) instanceof Refusal),
  );
  const guests = fight.fighters.filter(({ kind }) => kind === 'guest');
  return (
    <>
      <RelayProblem id={host?.id} />
      {host?.rival && <TakeOver host={host} />}
      {knocks.map((knock) => (
        <Knocking key={knock.key} knock={knock} />
      ))}
      {guests.map((guest) => (
        <StandIn key={guest.id} guest={guest} encounter={encounter} fight={fight} />
      ))}
      {isShared && waitingDeeds(snapshot).map((deed) => <WaitingDeed key={deed.id} {...deed} />)}
      {fight.fighters.map((target) => (
        <OpenShots key={target.id} target={target} />
      ))}
    </>
  );
}

function Question(props: { title: string; note: string; children: ComponentChildren }): VNode {
  return (
    <section class="card question" aria-label={props.title}>
      <p>
        <b>{props.title}</b> <span class="note">{props.note}</span>
      </p>
      <div class="buttons">{props.children}</div>
    </section>
  );
}

function TakeOver({ host }: { host: Host }): VNode {
  const board = host.rival?.board;
  const snapshot = useSnapshot();
  const isBehind = board && catchingUp(snapshot, board)?.length;
  return (
    <Question
      title="Take over on this phone?"
      note="Another phone has run this table since, or this one was restored. Nothing is sent until you choose."
    >
      <Button onClick={() => run({ type: 'takeOverTable' })}>Take over</Button>
      {isBehind ? (
        <Button onClick={() => run({ type: 'takeOverTable', board })}>
          Take over, at their turn {board.clock.turn}
        </Button>
      ) : null}
    </Question>
  );
}

function Knocking({ knock: { report, key, doubt } }: { knock: Knock }): VNode {
  return (
    <Question title={`${nameOf(report)} asks to join`} note={doubt}>
      <Button onClick={() => run({ type: 'admit', report, key, keys: spareKeys() })}>
        Let them in
      </Button>
      <Button onClick={() => run({ type: 'turnAway', key: key ?? '', name: nameOf(report) })}>
        Keep them out
      </Button>
    </Question>
  );
}

function StandIn({ guest, encounter, fight }: Refereed & { guest: Fighter }): VNode | null {
  const standIn = standInFor(useSnapshot(), fight.fighters, guest);
  if (!standIn) return null;
  const seat = { encounterId: encounter.id, id: guest.id, standInId: standIn.id };
  return (
    <Question title={`${guest.name} is here twice`} note="on a phone, and on paper">
      <Button onClick={() => run({ type: 'takeStandInsSeat', ...seat })}>
        Give the paper seat to the phone
      </Button>
    </Question>
  );
}

function WaitingDeed({ id, who, said, why }: Waiting): VNode {
  const decide = (word: 'count' | 'counted' | 'refuse'): void => {
    run({ type: 'decide', id, word });
  };
  return (
    <Question title={`${who}: ${said}`} note={why ?? 'It waits for their go.'}>
      <Button onClick={() => decide('count')}>{why ? 'Count it' : 'Count it now'}</Button>
      {why && <Button onClick={() => decide('counted')}>Counted already</Button>}
      <Button onClick={() => decide('refuse')}>Refuse</Button>
    </Question>
  );
}

/** The oldest, and how many are behind it. */
function OpenShots({ target }: { target: Fighter }): VNode | null {
  const [first, ...more] = openShots(useSnapshot(), target.id);
  if (!first) return null;
  const { id, shot } = first;
  const words = listed(first.words, more.length > 0 && `${more.length} more to come`);
  const isGuest = target.kind === 'guest';
  return (
    <Question title={isGuest ? `Waiting for ${target.name}` : `At ${target.name}`} note={words}>
      <Button onClick={() => go(actionPath(target.id, shot?.actionId ?? 'hit'))}>
        {isGuest ? 'Resolve for them' : 'Resolve'}
      </Button>
      <Button onClick={() => run({ type: 'withdraw', id })}>Withdraw</Button>
    </Question>
  );
}
