import type { ComponentChildren, VNode } from 'preact';
import type { Scene } from '../../rules/contracts/scene';
import type { Figure } from '../../rules/core/shapes';
import { Figures } from '../parts/Figures';
import { isReadOnly } from './sheet-form';

interface Props {
  scene: Scene;
  figures: Figure[];
  children: ComponentChildren;
}

/** The stats' fields, with what they come to. */
export function Stats({ scene, figures, children }: Props): VNode {
  return (
    <section class="stats" aria-label="Stats">
      <fieldset disabled={isReadOnly(scene)}>{children}</fieldset>
      <Figures figures={figures} />
    </section>
  );
}
