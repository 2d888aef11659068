import type { VNode } from 'preact';
import { shownScene } from '../../game/scenes';
import { dashboardOf } from '../../rules/common/dashboard';
import type { Scene } from '../../rules/contracts/scene';
import { canAct } from '../../rules/core/shapes';
import { DAMAGE_RULES, DAMAGE_RULES_IDS } from '../../rules/registry';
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

/** `#/play` is the player's own character; `#/play/<id>` is anyone in the fight. */
export function PlayScreen({ route }: ScreenProps): VNode {
  const [id] = route.parts;
  const scene = shownScene(useSnapshot(), id);
  return scene ? <Play scene={scene} isVisit={id !== undefined} /> : <Missing route={route} />;
}

function Play({ scene, isVisit }: { scene: Scene; isVisit: boolean }): VNode {
  useWakeLock(true);
  const { actor, table } = scene;
  const actorId = actor.id;
  const board = dashboardOf(scene);
  const [defence, ...panels] = board.panels;
  const keptApart = DAMAGE_RULES_IDS.filter(
    (id) => id !== table.damage && id in actor.condition.wounds,
  );

  const dock = (
    <>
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
      subtitle={`${board.status.label} · ${DAMAGE_RULES[table.damage].name}`}
      corner={
        <>
          <UndoButtons of={actorId} />
          {isVisit && <Button onClick={() => goBack('fight')}>Back</Button>}
        </>
      }
      dock={dock}
    >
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
