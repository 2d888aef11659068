import type { ComponentChildren, VNode } from 'preact';
import type { Encounter } from '../../game/encounter';
import type { Refereed } from '../../game/scenes';
import type { TurnOrderId } from '../../rules/contracts/table';
import { reportUnloaded } from '../app/lazy';
import { go } from '../app/route';
import { run } from '../app/run';
import { Button } from '../parts/Button';
import { NotesCard } from './NotesCard';

/** The turn orders that have a screen of their own. */
const ORDER_SCREENS: Partial<Record<TurnOrderId, { label: string; path: string }>> = {
  hex: { label: 'Open the map', path: 'map' },
};

export function OrderScreenButton({ fight }: Refereed): VNode | null {
  const screen = ORDER_SCREENS[fight.table.order];
  return screen ? <Button onClick={() => go(screen.path)}>{screen.label}</Button> : null;
}

export function EncounterMenu({
  encounter,
  children,
}: {
  encounter: Encounter;
  children?: ComponentChildren;
}): VNode {
  const { id, tableId, stage, clock } = encounter;
  const isFighting = stage === 'fighting';
  return (
    <>
      <NotesCard encounter={encounter} />
      <div class="buttons">
        {isFighting && <Button onClick={() => go('add')}>Add combatants</Button>}
        {isFighting && (
          <Button onClick={() => run({ type: 'newTurn', id, turn: clock.turn })}>
            Skip to turn {clock.turn + 1}
          </Button>
        )}
        {children}
        <Button onClick={() => go('size-up')}>Size it up</Button>
        <Button onClick={() => go('receive')}>Scan or paste</Button>
        <Button onClick={() => go(`log/${id}`)}>Log</Button>
        <Button onClick={() => go(`table/${tableId}`)}>Table rules</Button>
        <Button onClick={() => go('fights')}>All encounters</Button>
        {isFighting && <EndButton id={id} label="End encounter" />}
      </div>
    </>
  );
}

export function EndButton({ id, label }: { id: string; label: string }): VNode {
  const end = (): unknown => run({ type: 'endEncounter', id }, () => go(`summary/${id}`));
  return <Button onClick={end}>{label}</Button>;
}

export function BigScreenButton({ id }: { id: string }): VNode {
  return <Button onClick={() => openBigScreen(id)}>Big screen</Button>;
}

/** In a window of its own, to drag to the TV. It reads this phone's storage, and needs no relay. */
async function openBigScreen(id: string): Promise<void> {
  open('#/screen', 'firefight-screen', 'popup,width=1280,height=720');
  const keys = await import('../links/keys').catch(reportUnloaded);
  if (keys) run({ type: 'share', id, keys: keys.spareKeys() });
}
