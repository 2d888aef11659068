import type { VNode } from 'preact';
import { nameOf } from '../../game/character';
import { playersScene } from '../../game/scenes';
import type { Board, Joined } from '../../game/sharing/board';
import { suits } from '../../game/sharing/join';
import { stageWords } from '../../game/sharing/words';
import { charactersOf } from '../../game/snapshot';
import { ACTIONS } from '../../rules/common/dashboard';
import type { Scene } from '../../rules/contracts/scene';
import { DAMAGE_RULES } from '../../rules/registry';
import { result } from '../app/notices';
import { useSnapshot } from '../app/phone';
import { actionPath, go } from '../app/route';
import { run } from '../app/run';
import { useSignal } from '../app/signal';
import { wide } from '../app/wide';
import { NewCharacterButtons } from '../characters/NewCharacterButtons';
import { useWakeLock } from '../device/useWakeLock';
import { FightCorner, TurnLine } from '../fight/FightHeader';
import { Connection, RelayProblem, useIsInTouch } from '../live/Connection';
import { LatestNews } from '../live/LatestNews';
import { PlayersGo, RestOfTurn } from '../live/PlayersGo';
import { SeatNotice } from '../live/SeatNotice';
import { actionsOnMap } from '../map/on-map';
import { ActionButton } from '../parts/ActionButton';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { LatestResult } from '../parts/Result';
import { Screen } from '../parts/Screen';
import { BoardMap } from './BoardMap';
import { BoardRoster } from './BoardRoster';

/** A referee's board, as one who has joined it sees it. */
export function JoinedBoard({ joined }: { joined: Joined }): VNode {
  const snapshot = useSnapshot();
  const { id, board, role, characterId = '', hasLeft } = joined;
  const isInTouch = useIsInTouch(joined);
  useWakeLock(board?.stage === 'fighting' && !hasLeft);
  const own = playersScene(snapshot, characterId, joined);
  const scene = own?.table.id === board?.table.id ? own : undefined;
  const fighting = scene?.id && !hasLeft ? scene : undefined;
  const isWide = useSignal(wide);
  // The news would cover the map's buttons, so on a player's go it leaves with their result.
  const hasResult = useSignal(result) !== undefined;
  const isMapInUse = !isWide && !hasResult && board?.map && board.now.includes(characterId);
  const ownTurn = fighting && <OwnTurn joined={joined} scene={fighting} isInTouch={isInTouch} />;
  return (
    <Screen
      title={board?.name ?? 'A live table'}
      subtitle={
        <>
          <Connection table={joined} />
          {board && ' · '}
          {board?.stage === 'fighting' ? (
            <TurnLine turn={board.clock.turn} />
          ) : (
            board && stageWords(board)
          )}
        </>
      }
      corner={<FightCorner id={id} />}
      dock={
        <>
          {board && !isMapInUse && <LatestNews board={board} />}
          <LatestResult />
          <div class="buttons main">
            {!isInTouch && <Button onClick={() => go('receive')}>Scan or paste</Button>}
            {fighting && !fighting.map && (
              <ActionButton
                actorId={characterId}
                action={ACTIONS.attack(fighting)}
                look="primary"
              />
            )}
            {scene && !isInTouch && (
              <Button onClick={() => go(`share/report/${id}`)}>
                {hasLeft ? 'Tell the referee' : 'Report'}
              </Button>
            )}
            {role === 'watcher' && (
              <Button look="primary" onClick={() => go('screen')}>
                Big screen
              </Button>
            )}
          </div>
        </>
      }
    >
      <div class="column acting">
        <RelayProblem id={id} />
        <SeatNotice joined={joined} />
        {!board && <p class="card">Waiting for the referee’s phone.</p>}
        {board && role === 'player' && !scene && <NeedsCharacter board={board} />}
        <PlayersGo joined={joined} />
        {board?.stage === 'ended' && (
          <p class="card">The referee has ended this fight. Your wounds, Luck and rounds stay.</p>
        )}
        {isWide && ownTurn}
      </div>
      {board?.map && board.stage !== 'ended' && (
        <div class="column stage">
          <BoardMap board={board} scene={fighting} />
        </div>
      )}
      <div class="column order">
        {!isWide && ownTurn}
        {board && <BoardRoster board={board} own={scene} />}
        <div class="buttons">
          {board && <PlayAs joined={joined} board={board} />}
          {role === 'player' && <Button onClick={() => go('screen')}>Big screen</Button>}
          <Button onClick={() => go('fights')}>All fights</Button>
          {!hasLeft && <Button onClick={() => run({ type: 'leave', id })}>Leave</Button>}
        </div>
      </div>
    </Screen>
  );
}

function NeedsCharacter({ board }: { board: Board }): VNode {
  return (
    <Card title="Who are you playing?" note={DAMAGE_RULES[board.table.damage].name}>
      <p class="note">Your character takes a seat as soon as you have one for these rules.</p>
      <NewCharacterButtons damage={board.table.damage} />
      <Button onClick={() => go('import')}>Import</Button>
    </Card>
  );
}

function OwnTurn({
  joined,
  scene,
  isInTouch,
}: {
  joined: Joined;
  scene: Scene;
  isInTouch: boolean;
}): VNode {
  const actorId = scene.actor.id;
  const goAhead = (): void => {
    run({ type: 'goAhead', id: joined.id }, () => go(actionPath(actorId, 'initiative')));
  };
  return (
    <>
      <RestOfTurn joined={joined} scene={scene} onMap={scene.map && actionsOnMap(scene)} />
      {scene.clock && !isInTouch && (
        <Button note="without waiting for the referee’s board" onClick={goAhead}>
          New turn
        </Button>
      )}
    </>
  );
}

function PlayAs({ joined, board }: { joined: Joined; board: Board }): VNode {
  const { id, hasLeft } = joined;
  const suited = charactersOf(useSnapshot(), 'player').filter((one) => suits(board, one));
  const others = suited.filter((one) => hasLeft || one.id !== joined.characterId);
  return (
    <>
      {others.map((one) => (
        <Button key={one.id} onClick={() => run({ type: 'playAs', id, characterId: one.id })}>
          {one.id === joined.characterId ? 'Come back' : `Play as ${nameOf(one)}`}
        </Button>
      ))}
    </>
  );
}
