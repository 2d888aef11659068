import type { ComponentChildren, VNode } from 'preact';
import { nameOf } from '../../game/character';
import { tieNote } from '../../game/referee/groups';
import type { Refereed } from '../../game/scenes';
import { ACTIONS, turnPanel } from '../../rules/common/dashboard';
import type { Fight, Queue, Scene } from '../../rules/contracts/scene';
import type { Values } from '../../rules/core/form';
import { canAct } from '../../rules/core/shapes';
import { BigScreenButton, EncounterMenu, OrderScreenButton } from '../fight/EncounterMenu';
import { FightCorner, RefereesLine } from '../fight/FightHeader';
import { ForTheReferee } from '../fight/ForTheReferee';
import { useGlance } from '../fight/glance';
import { Numbers } from '../fight/Numbers';
import { Roster } from '../fight/Roster';
import { SeatLine } from '../fight/Seat';
import { TimelineChart } from '../fight/TimelineChart';
import { WAITING } from '../fight/waiting';
import { NewsList, storyOf } from '../live/LatestNews';
import { ActionButtons } from '../parts/ActionButton';
import { LatestResult } from '../parts/Result';
import { Screen } from '../parts/Screen';
import './desk.css';

interface Props extends Refereed {
  queue: Queue;
  /** Whoever acts now, or is selected on the map. */
  actorId: string | undefined;
  dock: ComponentChildren;
  /** The ids of actions that the map has its own buttons for. */
  onMap?: string[];
  /** The settings that aim an attack at the token tapped there. */
  aim?: Values | undefined;
  /** The map. Without one, the middle has everyone's numbers. */
  children?: ComponentChildren;
}

/** A fight in three columns: the order and what happened, the map, and the acting fighter. */
export function RefereesDesk({
  queue,
  actorId,
  dock,
  onMap = [],
  aim,
  children,
  ...refereed
}: Props): VNode {
  const { encounter, fight } = refereed;
  const actor = fight.fighters.find(({ id }) => id === actorId);
  const story = storyOf(refereed);
  const tie = tieNote(refereed, queue);
  return (
    <Screen
      title={nameOf(encounter)}
      subtitle={<RefereesLine {...refereed} queue={queue} />}
      corner={
        <>
          <BigScreenButton id={encounter.id} />
          <FightCorner id={encounter.id} />
        </>
      }
      dock={
        <>
          <LatestResult />
          {dock}
        </>
      }
    >
      <div class="column order">
        <div class="scrolls">
          <Roster {...refereed} queue={queue} isBrief />
          <EncounterMenu encounter={encounter} />
        </div>
        <section class="happened">
          <h2 class="caps">What happened</h2>
          {story.news.length === 0 && <p class="note">No shot has been fired yet.</p>}
          <NewsList {...story} news={story.news.slice(-3).reverse()} />
        </section>
      </div>
      <div class="column stage">
        {children ?? (
          <>
            <OrderScreenButton {...refereed} />
            {queue.timeline && <TimelineChart {...refereed} timeline={queue.timeline} />}
            <Everyone fight={fight} />
          </>
        )}
      </div>
      <div class="column acting">
        <ForTheReferee {...refereed} />
        {actor && <Acting scene={{ ...fight, actor }} onMap={onMap} aim={aim} />}
        {tie && <p class="card note">{tie}</p>}
      </div>
    </Screen>
  );
}

/** The NPCs first. Those who are down need no numbers. */
function Everyone({ fight }: { fight: Fight }): VNode | null {
  const up = fight.fighters
    .filter((fighter) => canAct(fight.damage.status(fighter, fight.table)))
    .sort((a, b) => Number(b.kind === 'npc') - Number(a.kind === 'npc'));
  if (up.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="everyone" aria-label="Everyone’s numbers" tabIndex={0}>
      {up.map((actor) => (
        <FighterCard key={actor.id} scene={{ ...fight, actor }} />
      ))}
    </section>
  );
}

function Acting({
  scene,
  onMap,
  aim,
}: {
  scene: Scene;
  onMap: string[];
  aim: Props['aim'];
}): VNode {
  const { actions = [] } = turnPanel(scene);
  const elsewhere = [
    ...onMap,
    'next',
    'reload',
    actions.find(({ id }) => WAITING.includes(id))?.id,
  ];
  const others = actions.filter(({ id, refusal }) => !refusal && !elsewhere.includes(id));
  const reloads = scene.damage
    .weapons(scene)
    .flatMap(({ name, reload }) => (reload ? { ...reload, label: `Reload ${name}` } : []));
  return (
    <>
      <FighterCard scene={scene} canAttack aim={aim} />
      <ActionButtons
        actorId={scene.actor.id}
        actions={[ACTIONS.hit(scene), ...reloads, ...others]}
      />
    </>
  );
}

interface CardProps extends Pick<Props, 'aim'> {
  scene: Scene;
  canAttack?: boolean;
}

function FighterCard({ scene, canAttack = false, aim }: CardProps): VNode {
  const glance = useGlance(scene);
  return (
    <div class="fighter-card">
      <div class="seat-line">
        <SeatLine
          seated={glance}
          facts={glance.conditions}
          among={scene.fighters.map(({ name }) => name)}
        />
      </div>
      <Numbers scene={scene} glance={glance} canAttack={canAttack} aim={aim} />
    </div>
  );
}
