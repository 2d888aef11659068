// The weapon in hand, and under it the other weapons and the pinned skills. A tap on any rolls it.
import type { ComponentChildren, VNode } from 'preact';
import type { Dashboard } from '../../rules/common/dashboard';
import type { Action } from '../../rules/contracts/action';
import type { WeaponInHand } from '../../rules/contracts/scene';
import { signed } from '../../rules/core/numbers';
import { listed } from '../../rules/core/shapes';
import { ActionButton, take } from '../parts/ActionButton';
import { Button } from '../parts/Button';
import { Pips } from '../parts/Pips';

/** With the button for the rest, they fill two rows. */
const MOST_TILES = 7;
const MOST_WEAPON_TILES = 3;

export function InHand(props: { actorId: string; weapon: WeaponInHand; attack: Action }): VNode {
  const { actorId, weapon, attack } = props;
  const { id, name, power, total, rounds, reload } = weapon;
  return (
    <div class="in-hand">
      <button type="button" onClick={() => take(actorId, attack, { weapon: id })}>
        <b class="display">{name}</b> <small class="power">{power}</small>{' '}
        <span class="display total">{total}</span>
      </button>
      {rounds && (
        <p class="note">
          <Pips look="rounds" {...rounds} />
          <output aria-label="Rounds left" aria-live="off" class={rounds.left ? '' : 'fault'}>
            {rounds.left} of {rounds.of} rounds
          </output>
        </p>
      )}
      {reload && <ActionButton actorId={actorId} action={reload} />}
    </div>
  );
}

interface TilesProps {
  actorId: string;
  board: Dashboard;
  weapons: WeaponInHand[];
  /** The last tile. */
  children: ComponentChildren;
}

export function Tiles({ actorId, board, weapons, children }: TilesProps): VNode {
  const arms = weapons.slice(0, MOST_WEAPON_TILES).map(({ id, name, total, rounds }) => ({
    action: board.attack,
    label: name,
    note: listed(total, rounds && `${rounds.left}/${rounds.of}`),
    values: { weapon: id },
  }));
  const pinned = board.panels
    .flatMap(({ actions = [] }) => actions)
    .flatMap((action) =>
      (action.shortcuts?.() ?? []).map((one) => ({ ...one, action, note: signed(one.total) })),
    );
  return (
    <div class="tiles">
      {[...arms, ...pinned].slice(0, MOST_TILES).map(({ action, label, note, values }, index) => (
        <Button key={index} note={note} onClick={() => take(actorId, action, values)}>
          <span>{label}</span>
        </Button>
      ))}
      {children}
    </div>
  );
}
