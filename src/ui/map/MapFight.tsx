import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '../../encounter/character';
import { stillToRoll } from '../../encounter/turns';
import type { Battlefield } from '../../rules/cyberpunk/hex/battlefield';
import { actionsOf } from '../../rules/dashboard';
import type { Scene } from '../../rules/scene';
import { perform } from '../../store/perform';
import { preference } from '../../store/preferences';
import type { Refereed } from '../../store/scenes';
import { actionPath, go } from '../app/route';
import { run } from '../app/run';
import { useLive } from '../app/useLive';
import { useWakeLock } from '../device/useWakeLock';
import { ShareButton } from '../fight/EncounterMenu';
import { TurnDock } from '../fight/TurnDock';
import { ActionButton } from '../parts/ActionButton';
import { Button } from '../parts/Button';
import { LatestResult } from '../parts/Result';
import { Screen } from '../parts/Screen';
import { UndoButtons } from '../parts/UndoButtons';
import { MapView } from './MapView';
import type { Mover } from './mover';
import { piecesOf } from './piece';
import { listed } from './words';

interface MapFightProps extends Refereed {
  map: Battlefield;
  onEdit(): void;
}

/** The map follows whoever acts now. Another token stays selected only until play moves on. */
export function MapFight({ encounter, fight, map, onEdit }: MapFightProps): VNode {
  useWakeLock(true);
  const queue = fight.order.queue(fight);
  const moment = [encounter.clock.turn, queue.heading, ...queue.now].join();
  const [selection, setSelection] = useState<{ moment: string; id: string }>();
  const find = (id: string | undefined): Scene['actor'] | undefined =>
    fight.fighters.find((fighter) => fighter.id === id);
  const acting = find(queue.now[0]);
  const selected = selection?.moment === moment ? find(selection.id) : undefined;
  const actor = selected ?? acting ?? fight.fighters[0];
  const remembered = useLive(
    async () => (await preference('remembered', actor?.id)) ?? {},
    actor?.id,
  );

  const mover: Mover | undefined = actor && {
    scene: { ...fight, actor },
    remembered: remembered?.attack,
    act: (actionId, values) => run(perform({ actorId: actor.id, actionId, values })),
    open: (actionId, values) => go(actionPath(actor.id, actionId, values)),
    select: (id) => setSelection({ moment, id }),
  };

  const dock = (): VNode => {
    if (!mover || !acting || stillToRoll(encounter, fight, queue).length > 0) {
      return <TurnDock encounter={encounter} fight={fight} queue={queue} />;
    }
    if (queue.now.includes(mover.scene.actor.id)) return <PhaseButtons scene={mover.scene} />;
    return <Button onClick={() => setSelection(undefined)}>Back to {acting.name}</Button>;
  };
  return (
    <Screen
      title={nameOf(encounter)}
      subtitle={
        <>
          Turn <output aria-label="Turn">{encounter.clock.turn}</output>
          {acting && ` · ${listed(queue.heading, acting.name)}`}
        </>
      }
      corner={
        <>
          <UndoButtons />
          <ShareButton encounter={encounter} />
        </>
      }
      dock={
        <>
          <LatestResult />
          {dock()}
        </>
      }
    >
      <MapView
        map={map}
        pieces={piecesOf({ encounter, fight })}
        mover={mover}
        tools={<Button onClick={onEdit}>Edit</Button>}
      />
    </Screen>
  );
}

function PhaseButtons({ scene }: { scene: Scene }): VNode {
  const actorId = scene.actor.id;
  const actions = actionsOf(scene);
  const [pass, next] = ['pass', 'next'].map((id) => actions.find((action) => action.id === id));
  return (
    <div class="buttons main">
      <Button onClick={() => go(`play/${actorId}`)}>Other</Button>
      {pass && <ActionButton actorId={actorId} action={pass} />}
      {next && <ActionButton actorId={actorId} action={next} look="primary" />}
    </div>
  );
}
