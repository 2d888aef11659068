import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Scene } from '../../rules/contracts/scene';
import type { Figure } from '../../rules/core/shapes';
import { Figures } from '../parts/Figures';
import { IsBesidePlay, isReadOnly } from './sheet-form';

interface Props {
  scene: Scene;
  figures: Figure[];
  children: ComponentChildren;
}

/** The stats' fields, with what they come to. */
export function Stats({ scene, figures, children }: Props): VNode {
  const onPlay = useContext(IsBesidePlay) ? scene.damage.figures(scene) : [];
  const own = figures.filter(({ label }) => !onPlay.some((other) => other.label === label));
  return (
    <section class="stats" aria-label="Stats">
      <fieldset disabled={isReadOnly(scene)}>{children}</fieldset>
      <Figures figures={own} />
    </section>
  );
}
