import type { VNode } from 'preact';
import { WEAPONS, withWeapon } from '../../../rules/cyberpunk/sheet/gear';
import type { CyberpunkSheet, Weapon } from '../../../rules/cyberpunk/sheet/sheet';
import { skill } from '../../../rules/cyberpunk/sheet/skills';
import { PLAIN_WEAPON } from '../../../rules/cyberpunk/sheet/weapons';
import { ArmouryPicker } from '../../armoury/ArmouryPicker';
import { editOf, type SheetFormProps } from '../sheet-form';
import { WeaponCard } from '../WeaponCard';
import { WeaponEditor } from './WeaponEditor';

export function WeaponList({ scene, sheet, edit }: SheetFormProps<CyberpunkSheet>): VNode {
  return (
    <WeaponCard<Weapon>
      scene={scene}
      rows={sheet.weapons}
      edit={editOf(edit, 'weapons')}
      blank={{ ...PLAIN_WEAPON, skill: 'handgun' }}
      skillOf={(weapon) => skill(sheet, weapon.skill)}
      editor={(weapon, set) => (
        <WeaponEditor
          weapon={weapon}
          set={set}
          sheet={sheet}
          table={scene.table}
          actor={{ ...scene.actor, sheet }}
        />
      )}
      starters={Object.values(WEAPONS)}
      Armoury={ArmouryPicker}
      onAdd={(weapon) => edit(`${weapon.name}: added`, (stored) => withWeapon(stored, weapon))}
    />
  );
}
