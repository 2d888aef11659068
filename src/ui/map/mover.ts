import { remembered } from '../../game/habits';
import type { Snapshot } from '../../game/snapshot';
import type { Scene } from '../../rules/contracts/scene';
import type { Values } from '../../rules/core/form';
import type { CyberpunkScene } from '../../rules/cyberpunk/scene';
import { actionPath, go } from '../app/route';
import { act } from '../parts/ActionButton';
import type { HexSheetProps } from './HexSheet';

/** The fighter whose token this phone may move. */
export interface Mover {
  scene: Scene;
  /** What their Attack screen starts from, such as the last weapon. */
  remembered?: Values | undefined;
  /** A banner over the map already has their MP. */
  hasBanner?: boolean;
  /** Does one of the fighter's actions at once. */
  act(actionId: string, values: Values): void;
  /** Opens one of the fighter's actions, with these settings filled in. */
  open(actionId: string, values: Values): void;
  /** Hands the map to another fighter. Only the referee can. */
  select?(id: string): void;
}

/** What the two ways of using a map, for a turn and for a blast, are given. */
export interface ViewProps {
  board: Omit<HexSheetProps, 'onPick'>;
  scene: CyberpunkScene;
  mover: Mover;
  clearCursor(): void;
  toggleBlast(): void;
}

export function moverOf(snapshot: Snapshot, scene: Scene): Mover {
  const actorId = scene.actor.id;
  return {
    scene,
    remembered: remembered(snapshot, { scene, actionId: 'attack', time: Date.now() }),
    act: (actionId, values) => act(actorId, actionId, values),
    open: (actionId, values) => go(actionPath(actorId, actionId, values)),
  };
}
