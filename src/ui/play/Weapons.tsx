import type { VNode } from 'preact';
import type { Action } from '../../rules/contracts/action';
import type { WeaponInHand } from '../../rules/contracts/scene';
import { ActionButton, take } from '../parts/ActionButton';

interface Props {
  actorId: string;
  weapons: WeaponInHand[];
  attack: Action;
}

/** Tapping a weapon attacks with it. */
export function Weapons({ actorId, weapons, attack }: Props): VNode {
  if (weapons.length === 0) {
    return (
      <a class="button" href={`#/sheet/${actorId}`}>
        Add a weapon
      </a>
    );
  }
  return (
    <ul class="card list">
      {weapons.map(({ id, name, summary, reload }) => (
        <li key={id}>
          <button type="button" class="item" onClick={() => take(actorId, attack, { weapon: id })}>
            <b>{name}</b> <span class="note">{summary}</span>
          </button>
          {reload && <ActionButton actorId={actorId} action={reload} />}
        </li>
      ))}
    </ul>
  );
}
