import type { VNode } from 'preact';
import { allowanceFigures } from '../../rules/cyberpunk/order/hex/hex';
import { changesOfPosture } from '../../rules/cyberpunk/order/hex/posture';
import type { CyberpunkScene } from '../../rules/cyberpunk/scene';
import { Button } from '../parts/Button';
import { Figures } from '../parts/Figures';
import type { Mover } from './mover';

interface TurnBarProps {
  scene: CyberpunkScene;
  mover: Mover;
  onBlast(): void;
}

/** What is left of the turn, and what can be done on the spot. */
export function TurnBar({ scene, mover, onBlast }: TurnBarProps): VNode {
  const figures = allowanceFigures(scene);
  return (
    <div class="map-bar">
      <Figures figures={mover.hasBanner ? figures.slice(1) : figures} />
      {changesOfPosture(scene).map(({ id, label, note, refusal }) => (
        <Button key={id} note={note} refusal={refusal} onClick={() => mover.act(id, {})}>
          {label}
        </Button>
      ))}
      <Button onClick={onBlast}>Blast</Button>
    </div>
  );
}
