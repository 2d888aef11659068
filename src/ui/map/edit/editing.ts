import type { Refereed } from '../../../game/scenes';
import type { Battlefield } from '../../../rules/map/battlefield';

/** An encounter that has a map. */
export interface Editing extends Refereed {
  map: Battlefield;
}
