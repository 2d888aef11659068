import type { VNode } from 'preact';
import { attemptOf } from '../../game/attempt';
import { areNpcsDown } from '../../game/referee/ending';
import { groupAttack, groupWait } from '../../game/referee/group-actions';
import { actingWith, groupName } from '../../game/referee/groups';
import type { Refereed } from '../../game/scenes';
import { whoseGo } from '../../game/sharing/go';
import { owesUpkeep, stillToRoll } from '../../game/turns';
import { ACTIONS, turnPanel } from '../../rules/common/dashboard';
import type { Action } from '../../rules/contracts/action';
import type { Fighter } from '../../rules/contracts/fighter';
import type { Queue, Scene } from '../../rules/contracts/scene';
import type { Values } from '../../rules/core/form';
import { useSnapshot } from '../app/phone';
import { actionPath, go } from '../app/route';
import { run } from '../app/run';
import { ActionButton, take } from '../parts/ActionButton';
import { Button } from '../parts/Button';
import { EndButton } from './EncounterMenu';
import { WAITING } from './waiting';

/** The one thing that comes next: the rolls that open a turn, a fighter's action, or a new turn. */
export function TurnDock({ encounter, fight, queue }: Refereed & { queue: Queue }): VNode {
  const waiting = stillToRoll(encounter, fight, queue);
  const actor = fight.fighters.find(({ id }) => id === queue.now[0]);
  const { now } = whoseGo(useSnapshot(), { encounter, fight }, queue);
  const players = waiting.filter(({ kind }) => kind !== 'npc');
  const askPlayer = (scene: Scene): VNode => {
    const upkeep = owesUpkeep(encounter, scene) ? fight.damage.upkeep(scene) : undefined;
    const action = upkeep ?? fight.order.initiative(scene);
    return (
      <Button
        key={scene.actor.id}
        note={upkeep ? action.label : 'initiative'}
        onClick={() => take(scene.actor.id, action)}
      >
        <span class="name">{scene.actor.name}</span>
      </Button>
    );
  };
  const group = actor ? actingWith({ encounter, fight }, queue, actor.id) : [];
  const actors = group.length > 0 ? group : fight.fighters.filter((one) => one === actor);
  // On a map each token is moved on its own, so each member keeps their own buttons meanwhile.
  const isMoving = fight.order.usesMap && queue.moment !== 'attack';
  const thisTurn = { id: encounter.id, turn: encounter.clock.turn };
  const npcsWait = waiting.length > players.length;
  return (
    <>
      {areNpcsDown(fight) && <EndButton id={encounter.id} label="Every NPC is down: end it" />}
      {players.length > 0 && (
        <div class="buttons">{players.map((player) => askPlayer({ ...fight, actor: player }))}</div>
      )}
      {npcsWait && (
        <Button
          look="primary"
          shortcut="N"
          onClick={() => run({ type: 'rollFor', ...thisTurn, who: 'NPCs' })}
        >
          Roll for NPCs
        </Button>
      )}
      {!npcsWait && actor && (now.length === 0 || now.length > actors.length) && (
        <p class="note name">
          {now.length > 1 ? 'These are for' : 'Or go on without waiting, with'} {groupName(actors)}.
        </p>
      )}
      {!npcsWait && actor && isMoving && group.length > 0 && (
        <GroupPhase scene={{ ...fight, actor }} group={group} />
      )}
      {!npcsWait && actor && (
        <ActingNow
          key={`${actor.id} ${queue.moment}`}
          scene={{ ...fight, actor }}
          group={isMoving ? [] : group}
        />
      )}
      {!npcsWait && !actor && (
        <Button
          look={players.length > 0 ? undefined : 'primary'}
          shortcut={players.length > 0 ? undefined : 'N'}
          onClick={() => run({ type: 'newTurn', ...thisTurn })}
        >
          New turn
        </Button>
      )}
    </>
  );
}

function ActingNow({ scene, group }: { scene: Scene; group: Fighter[] }): VNode {
  const actorId = scene.actor.id;
  const turn = turnPanel(scene);
  const attack = ACTIONS.attack(scene);
  const next = ACTIONS.next(scene);
  const wait = turn.actions?.find(({ id }) => WAITING.includes(id));
  const isGroup = group.length > 0;
  const passesTogether = isGroup && wait?.id === 'pass';
  return (
    <div class="buttons main">
      {passesTogether && <GroupWait scene={scene} action={groupWait(scene, group, 'pass')} />}
      {wait && !passesTogether && <ActionButton actorId={actorId} action={wait} />}
      {!wait && <Button onClick={() => go(`play/${actorId}`)}>All actions</Button>}
      {isGroup ? (
        <>
          <GroupAttack scene={scene} group={group} />
          <GroupWait scene={scene} action={groupWait(scene, group, 'next')} shortcut="N" />
        </>
      ) : (
        <>
          <ActionButton actorId={actorId} action={attack} look="primary" />
          <ActionButton actorId={actorId} action={{ ...next, label: 'Next' }} />
        </>
      )}
    </div>
  );
}

interface GroupProps {
  scene: Scene;
  group: Fighter[];
  /** The settings that their attack opens with. */
  aim?: Values | undefined;
}

/** One phase of a hex turn, for all of a group who have yet to end it. */
export function GroupPhase({ scene, group, aim }: GroupProps): VNode {
  const { label } = ACTIONS.next(scene);
  const isAttacking = scene.order.queue(scene).moment === 'attack';
  return (
    <div class="buttons main">
      {isAttacking && <GroupAttack scene={scene} group={group} aim={aim} />}
      <GroupWait scene={scene} action={groupWait(scene, group, 'pass')} />
      <GroupWait
        scene={scene}
        action={{ ...groupWait(scene, group, 'next'), label }}
        shortcut="N"
      />
    </div>
  );
}

function GroupAttack({ scene, group, aim }: GroupProps): VNode {
  const attack = groupAttack(scene, group);
  return (
    <Button
      look="primary"
      note={attack.note}
      shortcut="A"
      onClick={() => go(actionPath(scene.actor.id, attack.id, aim))}
    >
      {attack.label}
    </Button>
  );
}

function GroupWait({
  scene,
  action,
  shortcut,
}: {
  scene: Scene;
  action: Action;
  shortcut?: string;
}): VNode {
  const wait = (): unknown => run({ type: 'perform', ...attemptOf(scene, action) });
  return (
    <Button note={action.note} shortcut={shortcut} onClick={wait}>
      {action.label}
    </Button>
  );
}
