import type { VNode } from 'preact';
import type { Situation } from '../../game/scenes';
import { situationOf } from '../../game/scenes';
import { activeCharacter } from '../../game/snapshot';
import { dashboardOf } from '../../rules/common/dashboard';
import { canAct } from '../../rules/core/shapes';
import { DAMAGE_RULES, DAMAGE_RULES_IDS } from '../../rules/registry';
import { lazy } from '../app/lazy';
import { useSnapshot } from '../app/phone';
import { goBack, type ScreenProps } from '../app/route';
import { Missing } from '../characters/Missing';
import { useWakeLock } from '../device/useWakeLock';
import { ActionButton, act } from '../parts/ActionButton';
import { Button } from '../parts/Button';
import { Figures } from '../parts/Figures';
import { PanelCard } from '../parts/PanelCard';
import { LatestResult } from '../parts/Result';
import { Screen } from '../parts/Screen';
import { TrackCard } from '../parts/TrackCard';
import { UndoButtons } from '../parts/UndoButtons';
import { LuckCard } from './LuckCard';
import { Weapons } from './Weapons';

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
  const [defence, ...panels] = board.panels;
  const keptApart = DAMAGE_RULES_IDS.filter(
    (id) => id !== table.damage && id in actor.condition.wounds,
  );

  const dock = (
    <>
      {joined && <WhatHappened {...situation} />}
      <LatestResult about={actorId} />
      {board.upkeep && <ActionButton actorId={actorId} action={board.upkeep} />}
      <div class="buttons main">
        <ActionButton actorId={actorId} action={board.attack} look="primary" />
        <ActionButton actorId={actorId} action={board.takeHit} look="danger" />
      </div>
    </>
  );
  return (
    <Screen
      title={actor.name}
      subtitle={
        <>
          {board.status.label} ·{' '}
          {isAtTable ? <TableLine {...situation} /> : DAMAGE_RULES[table.damage].name}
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
      {isAtTable && <WhoseGo {...situation} />}
      <Figures figures={board.figures} />
      {board.tracks.map(({ track, mark }) => (
        <TrackCard key={mark.id} track={track} onBox={(box) => act(actorId, mark.id, { box })}>
          <ActionButton actorId={actorId} action={mark} />
        </TrackCard>
      ))}
      {(!canAct(board.status) || board.upkeep) && (
        <p class="alert">
          <b>{board.status.label}</b>
        </p>
      )}
      <LuckCard actorId={actorId} luck={board.luck} />
      <PanelCard actorId={actorId} panel={board.turn} />
      {defence && <PanelCard actorId={actorId} panel={defence} />}
      <Weapons actorId={actorId} weapons={board.weapons} attack={board.attack} />
      {panels.map((panel) => (
        <PanelCard key={panel.title} actorId={actorId} panel={panel} />
      ))}
      {keptApart.map((id) => (
        <p key={id} class="note">
          The track under {DAMAGE_RULES[id].name} is kept apart, and comes back with those rules.
        </p>
      ))}
    </Screen>
  );
}
