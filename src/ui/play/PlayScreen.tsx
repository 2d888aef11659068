import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { remembered } from '../../game/habits';
import type { Situation } from '../../game/scenes';
import { situationOf } from '../../game/scenes';
import { ownSeat } from '../../game/sharing/board';
import { activeCharacter, portraitOf } from '../../game/snapshot';
import { dashboardOf } from '../../rules/common/dashboard';
import { canAct, listed } from '../../rules/core/shapes';
import { DAMAGE_RULES } from '../../rules/registry';
import { lazy } from '../app/lazy';
import { useSnapshot } from '../app/phone';
import { goBack, type ScreenProps } from '../app/route';
import { Missing } from '../characters/Missing';
import { useWakeLock } from '../device/useWakeLock';
import { ActionButton } from '../parts/ActionButton';
import { Badge } from '../parts/Badge';
import { Button } from '../parts/Button';
import { Figures } from '../parts/Figures';
import { Screen } from '../parts/Screen';
import { UndoButtons } from '../parts/UndoButtons';
import { InHand, Tiles } from './Arms';
import { LuckRow } from './LuckRow';
import { TurnBanner } from './TurnBanner';
import { Vitals } from './Vitals';
import './play.css';

const MOST_TRIGGERS = 4;

const LatestResult = lazy(async () => (await import('../parts/Result')).LatestResult);
const Rest = lazy(async () => (await import('./Rest')).Rest);
const TableLine = lazy(async () => (await import('../live/AtTheTable')).TableLine);
const WhoseGo = lazy(async () => (await import('../live/AtTheTable')).WhoseGo);
const WhatHappened = lazy(async () => (await import('../live/AtTheTable')).WhatHappened);

/** `#/play` is the player's own character; `#/play/<id>` is anyone in the fight. */
export function PlayScreen({ route }: ScreenProps): VNode {
  const [id] = route.parts;
  const snapshot = useSnapshot();
  const situation = situationOf(snapshot, id ?? activeCharacter(snapshot)?.id ?? '');
  return situation ? (
    <Play situation={situation} isVisit={id !== undefined} />
  ) : (
    <Missing route={route} />
  );
}

function Play({ situation, isVisit }: { situation: Situation; isVisit: boolean }): VNode {
  useWakeLock(true);
  const { scene, encounter, joined } = situation;
  const isAtTable = (encounter ?? joined) !== undefined;
  const { actor, table } = scene;
  const actorId = actor.id;
  const board = dashboardOf(scene);
  const { status } = board;
  const snapshot = useSnapshot();
  const [showsRest, setShowsRest] = useState(false);

  const lastUsed = remembered(snapshot, { scene, actionId: 'attack', time: Date.now() }).weapon;
  const inHand = board.weapons.find(({ id }) => id === lastUsed) ?? board.weapons[0];
  const weapons = board.weapons.filter((weapon) => weapon !== inHand);
  const headlines = board.panels.flatMap(({ headline }) => headline ?? []);
  const triggers = board.panels
    .flatMap(({ isAtHand, actions = [] }) => (isAtHand ? actions : []))
    .slice(0, MOST_TRIGGERS);
  // When the table waits for it, the banner asks for it.
  const isCalledFor = joined?.board && ownSeat(joined.board, actor)?.owes === 'upkeep';

  const dock = (
    <>
      {joined && <WhatHappened {...situation} />}
      <LatestResult about={actorId} />
      <div class="buttons main">
        {board.upkeep && !isCalledFor && <ActionButton actorId={actorId} action={board.upkeep} />}
        <ActionButton actorId={actorId} action={board.attack} look="primary" />
        <ActionButton actorId={actorId} action={board.takeHit} look="danger" />
      </div>
    </>
  );
  return (
    <Screen
      title={actor.name}
      badge={
        <Badge
          name={actor.name}
          side={actor.kind === 'npc' ? 'npc' : 'player'}
          isDown={!canAct(status)}
          portrait={portraitOf(snapshot, actorId)}
        />
      }
      subtitle={
        <>
          {listed(
            status.label,
            !isAtTable && status.state === 'unhurt' && DAMAGE_RULES[table.damage].name,
          )}
          {isAtTable && <TableLine {...situation} />}
        </>
      }
      corner={
        <>
          <UndoButtons of={actorId} />
          {isVisit && <Button onClick={() => goBack('fight')}>Back</Button>}
        </>
      }
      dock={dock}
    >
      {isAtTable ? (
        <WhoseGo {...situation} />
      ) : (
        <TurnBanner actorId={actorId} turn={board.turn} status={status} isRepeated={showsRest} />
      )}
      {isAtTable && !canAct(status) && <b class="alert state">{status.label}</b>}
      <Figures figures={[...board.figures, ...headlines]} />
      <Vitals actorId={actorId} board={board} />
      <LuckRow actorId={actorId} luck={board.luck} triggers={triggers} />
      {inHand ? (
        <InHand actorId={actorId} weapon={inHand} attack={board.attack} />
      ) : (
        <a class="button" href={`#/sheet/${actorId}`}>
          Add a weapon
        </a>
      )}
      <div class="stack">
        <Tiles actorId={actorId} board={board} weapons={weapons}>
          <Button expanded={showsRest} onClick={() => setShowsRest(!showsRest)}>
            All actions
          </Button>
        </Tiles>
        {showsRest && (
          <Rest situation={situation} board={board} weapons={weapons} triggers={triggers} />
        )}
      </div>
    </Screen>
  );
}
