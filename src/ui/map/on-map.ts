import type { Scene } from '../../rules/contracts/scene';
import { ATTACK_IDS } from '../../rules/cyberpunk/order/hex/attacks';
import { changesOfPosture } from '../../rules/cyberpunk/order/hex/posture';
import { isHexScene } from '../../rules/cyberpunk/order/hex/targeting';

/** The ids of the actions that are done here, or by a tap on a hex or a token. */
export function actionsOnMap(scene: Scene): string[] {
  const postures = isHexScene(scene) ? changesOfPosture(scene) : [];
  return ['move', 'blast', ...ATTACK_IDS, ...postures.map(({ id }) => id)];
}
