import type { VNode } from 'preact';
import type { Refereed } from '../../game/scenes';
import { whoseGo } from '../../game/sharing/go';
import { hostOf } from '../../game/sharing/hosting';
import type { Queue } from '../../rules/contracts/scene';
import { useSnapshot } from '../app/phone';
import { go } from '../app/route';
import { Connection } from '../live/Connection';
import { ActingNow } from '../live/GoBanner';
import { namesIn } from '../live/RefereesGo';
import { Button } from '../parts/Button';
import { UndoButtons } from '../parts/UndoButtons';

/** `moment` is where the turn stands: "segment 10". */
export function TurnLine({ turn, moment }: { turn: number; moment?: string | undefined }): VNode {
  return (
    <>
      Turn&nbsp;<output aria-label="Turn">{turn}</output>
      {moment && ` · ${moment}`}
    </>
  );
}

/** `id` is an encounter's or a joined board's. */
export function FightCorner({ id }: { id: string }): VNode {
  return (
    <>
      <UndoButtons of={id} />
      <Button onClick={() => go(`share/board/${id}`)}>Share</Button>
    </>
  );
}

/** Under the name of the referee's own encounter. */
export function RefereesLine({ queue, ...refereed }: Refereed & { queue: Queue }): VNode {
  const snapshot = useSnapshot();
  const { now, heading } = whoseGo(snapshot, refereed, queue);
  return (
    <>
      <Connection table={hostOf(snapshot)} />
      {' · '}
      <TurnLine turn={refereed.encounter.clock.turn} moment={heading} />{' '}
      <ActingNow names={namesIn(refereed.fight, now)} isUnseen />
    </>
  );
}
