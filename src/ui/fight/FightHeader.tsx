import type { VNode } from 'preact';
import { go } from '../app/route';
import { Button } from '../parts/Button';
import { UndoButtons } from '../parts/UndoButtons';

/** `moment` is where the turn stands: "segment 10". */
export function TurnLine({ turn, moment }: { turn: number; moment: string | undefined }): VNode {
  return (
    <>
      Turn <output aria-label="Turn">{turn}</output>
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
