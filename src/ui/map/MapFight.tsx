import type { ComponentProps, VNode } from 'preact';
import { nameOf } from '../../game/character';
import { actingWith } from '../../game/referee/groups';
import type { Refereed } from '../../game/scenes';
import { stillToRoll } from '../../game/turns';
import { isAble } from '../../rules/common/able';
import type { Scene } from '../../rules/contracts/scene';
import { endPhase, endTurn } from '../../rules/cyberpunk/order/hex/phases';
import { isHexScene } from '../../rules/cyberpunk/order/hex/targeting';
import type { Battlefield } from '../../rules/map/battlefield';
import { useSnapshot } from '../app/phone';
import { go } from '../app/route';
import { useSignal } from '../app/signal';
import { wide } from '../app/wide';
import { useWakeLock } from '../device/useWakeLock';
import { FightCorner, RefereesLine } from '../fight/FightHeader';
import { ForTheReferee } from '../fight/ForTheReferee';
import { RefereesDesk } from '../fight/Running';
import { GroupPhase, TurnDock } from '../fight/TurnDock';
import { ActionButton } from '../parts/ActionButton';
import { Button } from '../parts/Button';
import { LatestResult } from '../parts/Result';
import { Screen } from '../parts/Screen';
import { MapView } from './MapView';
import { moverOf } from './mover';
import { actionsOnMap } from './on-map';
import { piecesOf } from './piece';
import { tappedTarget } from './tapped';
import { useStateDuring } from './useStateDuring';

interface MapFightProps extends Refereed {
  map: Battlefield;
  onEdit(): void;
}

/** The map follows whoever acts now. Another token stays selected only until play moves on. */
export function MapFight({ encounter, fight, map, onEdit }: MapFightProps): VNode {
  useWakeLock(true);
  const snapshot = useSnapshot();
  const isWide = useSignal(wide);
  const aim = useSignal(tappedTarget);
  const queue = fight.order.queue(fight);
  const moment = [encounter.clock.turn, queue.moment, ...queue.now].join();
  const [selectedId, select] = useStateDuring<string>(moment);
  const find = (id: string | undefined): Scene['actor'] | undefined =>
    fight.fighters.find((fighter) => fighter.id === id);
  const acting = find(queue.now[0]);
  const actor = find(selectedId) ?? acting ?? fight.fighters.find((one) => isAble(fight, one));

  const mover = actor && { ...moverOf(snapshot, { ...fight, actor }), select };

  const dock = (): VNode => {
    if (!mover || !acting || stillToRoll(encounter, fight, queue).length > 0) {
      return <TurnDock encounter={encounter} fight={fight} queue={queue} />;
    }
    const { scene } = mover;
    if (queue.now.includes(scene.actor.id)) {
      const group = actingWith({ encounter, fight }, queue, scene.actor.id);
      return <PhaseButtons scene={scene} group={group} aim={aim} />;
    }
    return <Button onClick={() => select(undefined)}>Back to {acting.name}</Button>;
  };
  const view = (
    <MapView
      map={map}
      pieces={piecesOf({ encounter, fight })}
      mover={mover}
      tools={<Button onClick={onEdit}>Edit</Button>}
    />
  );
  if (isWide) {
    return (
      <RefereesDesk
        encounter={encounter}
        fight={fight}
        queue={queue}
        actorId={actor?.id}
        dock={dock()}
        aim={aim}
        onMap={mover ? actionsOnMap(mover.scene) : []}
      >
        {view}
      </RefereesDesk>
    );
  }
  return (
    <Screen
      title={nameOf(encounter)}
      subtitle={<RefereesLine encounter={encounter} fight={fight} queue={queue} />}
      corner={<FightCorner id={encounter.id} />}
      dock={
        <>
          <LatestResult />
          {dock()}
        </>
      }
    >
      <ForTheReferee encounter={encounter} fight={fight} />
      {view}
    </Screen>
  );
}

function PhaseButtons({ scene, group, aim }: ComponentProps<typeof GroupPhase>): VNode | null {
  const actorId = scene.actor.id;
  if (!isHexScene(scene)) return null;
  const isAlone = group.length === 0;
  return (
    <>
      {!isAlone && <GroupPhase scene={scene} group={group} aim={aim} />}
      <div class="buttons main">
        <Button onClick={() => go(`play/${actorId}`)}>All actions</Button>
        <ActionButton actorId={actorId} action={endTurn(scene)} />
        <ActionButton
          actorId={actorId}
          action={endPhase(scene)}
          look={isAlone ? 'primary' : undefined}
        />
      </div>
    </>
  );
}
