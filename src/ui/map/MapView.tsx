import type { JSX } from 'preact';
import type { Values } from '../../rules/core/form';
import type { Battlefield } from '../../rules/cyberpunk/hex/battlefield';
import type { Scene } from '../../rules/scene';
import type { Piece } from './piece';

/** The fighter whose token this phone may move. */
export interface Mover {
  scene: Scene;
  /** Does one of the fighter's actions at once. */
  act(actionId: string, values: Values): void;
  /** Opens one of the fighter's actions, with these settings filled in. */
  open(actionId: string, values: Values): void;
}

export interface MapViewProps {
  map: Battlefield;
  pieces: Piece[];
  mover?: Mover | undefined;
}

export function MapView({ map }: MapViewProps): JSX.Element {
  return <p>{map.name}</p>;
}
