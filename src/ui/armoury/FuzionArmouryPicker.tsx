import type { VNode } from 'preact';
import { fuzionArmour, fuzionWeapon } from '../../exchange/import/to-fuzion';
import type * as Cyberpunk from '../../rules/cyberpunk/sheet/sheet';
import type { Armour, Weapon } from '../../rules/fuzion/sheet/sheet';
import { refuse } from '../app/notices';
import { ArmouryPicker } from './ArmouryPicker';

interface Props {
  onWeapon?: (weapon: Weapon) => void;
  onArmour?: (armour: Armour) => void;
}

export function FuzionArmouryPicker({ onWeapon, onArmour }: Props): VNode {
  const addWeapon = (weapon: Cyberpunk.Weapon): void => {
    const converted = fuzionWeapon(weapon);
    if (converted) onWeapon?.(converted);
    else refuse(`${weapon.name} has no dice to make a DC from. Add it by hand.`);
  };
  return (
    <ArmouryPicker
      note={onWeapon ? 'Converted at 1 DC for each d6' : 'Converted with its best SP as KD'}
      onWeapon={onWeapon && addWeapon}
      onArmour={(armour) => onArmour?.(fuzionArmour(armour))}
    />
  );
}
