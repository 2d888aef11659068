import type { VNode } from 'preact';
import { payloadOf } from '../../exchange/links/link';
import { type JoinedBoard as Joined, refereesBoard } from '../../game/links/board';
import { type Tally, tallyOf } from '../../game/links/tally';
import { dashboardOf } from '../../rules/common/dashboard';
import { useSnapshot } from '../app/phone';
import { go } from '../app/route';
import { run } from '../app/run';
import { useWakeLock } from '../device/useWakeLock';
import { FightCorner, TurnLine } from '../fight/FightHeader';
import { ActionButton } from '../parts/ActionButton';
import { Button } from '../parts/Button';
import { PanelCard } from '../parts/PanelCard';
import { LatestResult } from '../parts/Result';
import { Screen } from '../parts/Screen';
import { BoardMap } from './BoardMap';
import { BoardRoster } from './BoardRoster';
import { TallyCard } from './TallyCard';
import './links.css';

interface Props {
  board: Joined;
  /** Undefined for one who only watches. */
  tally: Tally | undefined;
}

/** A referee's board, as a player who has joined it sees it. */
export function JoinedBoard({ board }: { board: Joined }): VNode {
  const { id, stage, own } = board;
  const tally = tallyOf(useSnapshot(), board);
  useWakeLock(stage === 'fighting' && !own.left);
  const playing = own.left ? undefined : tally;
  const fighting = stage === 'fighting' ? playing : undefined;
  const standing = {
    preparing: 'about to start',
    fighting: board.heading && `players at ${board.heading}`,
    ended: 'over',
  }[stage];
  return (
    <Screen
      title={board.name}
      subtitle={<TurnLine turn={board.turn} moment={standing} />}
      corner={<FightCorner id={id} />}
      dock={<Dock board={board} tally={tally} />}
    >
      {own.left && <p class="card">You have left this fight.</p>}
      {stage === 'ended' && (
        <p class="card">The referee has ended this fight. Your wounds, Luck and rounds stay.</p>
      )}
      {playing && <TallyCard boardId={id} tally={playing} />}
      {stage !== 'ended' && <BoardMap board={board} tally={playing} />}
      {fighting && (
        <PanelCard actorId={fighting.scene.actor.id} panel={dashboardOf(fighting.scene).turn} />
      )}
      <BoardRoster board={board} ownId={playing?.seat?.id} />
      <div class="buttons">
        <Button
          onClick={() => go(`l/${payloadOf({ kind: 'board', board: refereesBoard(board) })}`)}
        >
          {own.left ? 'Come back' : 'Play as…'}
        </Button>
        <Button onClick={() => go('fights')}>All fights</Button>
        {!own.left && <Button onClick={() => run({ type: 'leave', id })}>Leave</Button>}
      </div>
    </Screen>
  );
}

function Dock({ board, tally }: Props): VNode {
  const { id, stage, own } = board;
  const attacker = stage === 'fighting' && !own.left ? tally?.scene : undefined;
  return (
    <>
      <LatestResult />
      <div class="buttons main">
        <Button onClick={() => go('receive')}>Scan or paste</Button>
        {attacker && (
          <ActionButton
            actorId={attacker.actor.id}
            action={dashboardOf(attacker).attack}
            look="primary"
          />
        )}
        {tally && (
          <Button onClick={() => go(`share/report/${id}`)}>
            {own.left ? 'Tell the referee' : 'Report'}
          </Button>
        )}
      </div>
    </>
  );
}
