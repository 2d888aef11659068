import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { attacksAt } from '../../rules/cyberpunk/order/hex/targeting';
import type { CyberpunkScene } from '../../rules/cyberpunk/scene';
import { Button } from '../parts/Button';
import { isolated } from '../parts/direction';
import type { Mover } from './mover';
import type { Piece } from './piece';
import { tappedTarget } from './tapped';

interface AttackBarProps {
  scene: CyberpunkScene;
  mover: Mover;
  target: Piece;
}

/** The kinds of attack, aimed at the token that was tapped. */
export function AttackBar({ scene, mover, target }: AttackBarProps): VNode | null {
  const values = { target: target.id };
  useLayoutEffect(() => {
    tappedTarget.set(values);
    return () => tappedTarget.set(undefined);
  }, [target.id]);
  const attacks = attacksAt(scene, target);
  if (attacks.length === 0) return null;
  return (
    <fieldset class="map-bar" aria-label={`At ${isolated(target.name)}`}>
      {attacks.map(({ id, label, note, refusal }) => (
        <Button key={id} note={note} refusal={refusal} onClick={() => mover.open(id, values)}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}
