import type { VNode } from 'preact';
import type { Action } from '../../rules/contracts/action';
import { reportUnloaded } from '../app/lazy';
import { Button } from './Button';
import type * as Taking from './taking';

let taking: typeof Taking | undefined;

function withTaking(use: (loaded: typeof Taking) => void): void {
  if (taking) use(taking);
  else
    import('./taking').then((loaded) => {
      taking = loaded;
      use(loaded);
    }, reportUnloaded);
}

export const take: typeof Taking.take = (...tap) => withTaking(({ take }) => take(...tap));
export const act: typeof Taking.act = (...tap) => withTaking(({ act }) => act(...tap));

const SHORTCUTS: Record<string, string> = { attack: 'A', next: 'N', hit: 'H' };

interface Props {
  actorId: string;
  action: Action;
  look?: 'primary' | 'danger' | undefined;
  /** Called once an action that asks for nothing is stored. */
  onDone?: () => void;
}

export function ActionButton({ actorId, action, look, onDone }: Props): VNode {
  return (
    <Button
      look={look}
      note={action.note}
      pressed={action.isOn}
      refusal={action.refusal}
      shortcut={SHORTCUTS[action.id]}
      onClick={() => take(actorId, action, undefined, onDone)}
    >
      {action.label}
    </Button>
  );
}

export function ActionButtons({ actorId, actions }: { actorId: string; actions: Action[] }): VNode {
  return (
    <div class="buttons">
      {actions.map((action) => (
        <ActionButton key={action.id} actorId={actorId} action={action} />
      ))}
    </div>
  );
}
