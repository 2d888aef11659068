import type { VNode } from 'preact';
import type { Encounter } from '../../game/encounter';
import { whoseGo } from '../../game/sharing/go';
import { turnPanel } from '../../rules/common/dashboard';
import type { Fight, Scene } from '../../rules/contracts/scene';
import { listed } from '../../rules/core/shapes';
import { useSnapshot } from '../app/phone';
import { ActionButtons } from '../parts/ActionButton';
import { atHand } from '../play/TurnBanner';
import { GoBanner } from './GoBanner';

export function namesIn({ fighters }: Fight, ids: string[]): string {
  return ids.map((id) => fighters.find((one) => one.id === id)?.name).join(', ');
}

/** On the Play screen of anyone in the referee's own encounter. */
export function RefereesGo({ scene, encounter }: { scene: Scene; encounter: Encounter }): VNode {
  const refereed = { encounter, fight: scene };
  const actorId = scene.actor.id;
  const turn = turnPanel(scene);
  const { now, heading } = whoseGo(useSnapshot(), refereed, scene.order.queue(scene));
  return (
    <GoBanner
      tone={now.includes(actorId) ? 'go' : 'other'}
      names={namesIn(scene, now)}
      heading={heading}
      note={listed(now.length > 0 && heading, now.includes(actorId) && turn.note)}
    >
      <ActionButtons actorId={actorId} actions={atHand(turn)} />
    </GoBanner>
  );
}
