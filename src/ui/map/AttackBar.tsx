import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { aimedAt, attacksAt, handsOn } from '../../rules/cyberpunk/order/hex/targeting';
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

/** The kinds of attack, and what hands can do, aimed at the token that was tapped. */
export function AttackBar({ scene, mover, target }: AttackBarProps): VNode | null {
  const values = aimedAt(target);
  useLayoutEffect(() => {
    tappedTarget.set(values);
    return () => tappedTarget.set(undefined);
  }, [target.id]);
  const attacks = [...handsOn(scene, target), ...attacksAt(scene, target)];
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
