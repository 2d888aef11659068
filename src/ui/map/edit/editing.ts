import type { Battlefield } from '../../../rules/cyberpunk/hex/battlefield';
import type { Refereed } from '../../../store/scenes';

/** An encounter that has a map. */
export interface Editing extends Refereed {
  map: Battlefield;
}
