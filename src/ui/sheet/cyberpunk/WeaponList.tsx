import type { VNode } from 'preact';
import { WEAPONS, withWeapon } from '../../../rules/cyberpunk/gear';
import type { CyberpunkSheet, Weapon } from '../../../rules/cyberpunk/sheet';
import { skill } from '../../../rules/cyberpunk/skills';
import { PLAIN_WEAPON } from '../../../rules/cyberpunk/weapons';
import { ArmouryPicker } from '../../armoury/ArmouryPicker';
import { RowList, StarterChips } from '../RowList';
import { editOf, type SheetFormProps } from '../sheet-form';
import { WeaponEditor } from './WeaponEditor';

export function WeaponList({ scene, sheet, edit }: SheetFormProps<CyberpunkSheet>): VNode {
  const add = (weapon: Weapon): void =>
    edit(`${weapon.name}: added`, (stored) => withWeapon(stored, weapon));
  const inHand = scene.damage.weapons(scene);
  const summary = (weapon: Weapon): string => {
    const { label, value } = skill(sheet, weapon.skill);
    return `${inHand.find(({ id }) => id === weapon.id)?.summary} · ${label} ${value}`;
  };
  return (
    <RowList<Weapon>
      title="Weapons"
      noun="weapon"
      rows={sheet.weapons}
      edit={editOf(edit, 'weapons')}
      blank={{ ...PLAIN_WEAPON, skill: 'Handgun' }}
      summary={summary}
      editor={(weapon, set) => (
        <WeaponEditor weapon={weapon} set={set} sheet={sheet} rules={scene.table.damage} />
      )}
    >
      <StarterChips<Weapon>
        label="Starter weapons"
        starters={Object.values(WEAPONS)}
        isOpen={sheet.weapons.length === 0}
        onPick={add}
      />
      <ArmouryPicker onWeapon={add} />
    </RowList>
  );
}
