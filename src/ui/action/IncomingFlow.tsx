import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { shotsAt } from '../../game/commands/perform';
import type { Situation } from '../../game/scenes';
import type { Incoming } from '../../game/sharing/board';
import { likelySame } from '../../game/sharing/deeds';
import { incomingTitle } from '../../game/sharing/words';
import type { Action } from '../../rules/contracts/action';
import { useSnapshot } from '../app/phone';
import { run } from '../app/run';
import { Button } from '../parts/Button';
import { ActionFlow } from './ActionFlow';

interface Props {
  situation: Situation;
  action: Action;
  incoming: Incoming;
  onClose: () => void;
}

/** A shot that has been waiting for this fighter. It asks only for their own choices and dice. */
export function IncomingFlow({ situation, action, incoming, onClose }: Props): VNode | null {
  const snapshot = useSnapshot();
  const { scene, joined } = situation;
  const incomingId = incoming.id;
  const isOpen = shotsAt(snapshot, situation).some(({ id }) => id === incomingId);
  // Whether it was settled here, on another phone, or withdrawn.
  useLayoutEffect(() => void (isOpen || onClose()), [isOpen]);
  if (!isOpen) return null;

  const known = [...scene.fighters, ...(scene.strangers ?? [])];
  const by = known.find(({ id }) => id === incoming.byId)?.name;
  const byHand = joined && likelySame(snapshot, joined, incoming);
  const heading = (
    <section class="banner harm">
      <div>
        <h2>{incomingTitle(incoming, by, joined ? 'you' : scene.actor.name)}</h2>
        <p class="note">{incoming.words}</p>
        {byHand && <p class="note">Is it the one that you entered: {byHand.doing?.said}?</p>}
      </div>
      {byHand && (
        <Button
          onClick={() => run({ type: 'matchIncoming', id: joined.id, incomingId, isSame: true })}
        >
          Same hit
        </Button>
      )}
    </section>
  );
  return (
    <ActionFlow
      scene={scene}
      action={action}
      given={incoming.shot?.values ?? {}}
      heading={heading}
      intentOf={(attempt) => ({ type: 'perform', ...attempt, incomingId })}
      onClose={onClose}
    />
  );
}
