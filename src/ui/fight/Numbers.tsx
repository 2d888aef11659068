import type { VNode } from 'preact';
import { ACTIONS } from '../../rules/common/dashboard';
import type { Scene, WeaponInHand } from '../../rules/contracts/scene';
import type { Values } from '../../rules/core/form';
import { type Figure, listed } from '../../rules/core/shapes';
import { take } from '../parts/ActionButton';
import { BodyChart } from '../parts/BodyChart';
import type { Glance } from './glance';

interface Props {
  scene: Scene;
  glance: Glance;
  /** A tap on a weapon then attacks with it. */
  canAttack?: boolean;
  /** More settings for that attack, such as its target. */
  aim?: Values | undefined;
}

/** A fighter's armour, weapons and figures, as on the back of a referee's screen. */
export function Numbers({ scene, glance: { body, weapons }, canAttack, aim }: Props): VNode {
  const headlines = scene.damage.panels(scene).flatMap(({ headline }) => headline ?? []);
  // Boxes can be counted on the small track, and points cannot.
  const points = scene.damage
    .tracks(scene)
    .flatMap(({ track }) => (track.kind === 'bar' ? { label: track.title, text: track.note } : []));
  const figures: Figure[] = [...points, ...scene.damage.figures(scene), ...headlines];
  const attackWith = (weapon: string): void =>
    take(scene.actor.id, ACTIONS.attack(scene), { ...aim, weapon });
  return (
    <div class="numbers">
      <BodyChart body={body} />
      <div>
        {weapons.map((weapon) =>
          canAttack ? (
            <button
              key={weapon.id}
              type="button"
              class="arm"
              aria-keyshortcuts={weapon === weapons[0] ? 'A' : undefined}
              onClick={() => attackWith(weapon.id)}
            >
              <Arm {...weapon} />
            </button>
          ) : (
            <p key={weapon.id} class="arm">
              <Arm {...weapon} />
            </p>
          ),
        )}
        <p class="note ratings">
          {figures.map(({ label, prefix, text, warning }) => (
            <span key={label} class={warning ? 'warning' : ''}>
              {label}{' '}
              <b>
                {prefix}
                {text}
              </b>{' '}
            </span>
          ))}
        </p>
      </div>
    </div>
  );
}

function Arm({ name, power, rounds, total }: WeaponInHand): VNode {
  return (
    <>
      <span class="item">
        <b>{name}</b>{' '}
        <span class="note">{listed(power, rounds && `${rounds.left} of ${rounds.of} rounds`)}</span>
      </span>{' '}
      <b class="display">{total}</b>
    </>
  );
}
