import type { VNode } from 'preact';
import type { Armour, Weapon } from '../../rules/cyberpunk/sheet';

interface Props {
  onWeapon?: (weapon: Weapon) => void;
  onArmour?: (armour: Armour) => void;
}

export function ArmouryPicker(_props: Props): VNode | null {
  return null;
}
