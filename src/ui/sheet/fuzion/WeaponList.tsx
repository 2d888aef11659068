import type { VNode } from 'preact';
import { skillNamed } from '../../../rules/common/matching';
import { PLAIN_WEAPON, WEAPONS, withWeapon } from '../../../rules/fuzion/sheet/gear';
import {
  type FuzionSheet,
  LIMITS,
  type SkillId,
  type Weapon,
} from '../../../rules/fuzion/sheet/sheet';
import { nameOfSkill, SKILL_BOOK, skill, USUAL_SKILLS } from '../../../rules/fuzion/sheet/skills';
import { FuzionArmouryPicker } from '../../armoury/FuzionArmouryPicker';
import { Choices } from '../../parts/Choices';
import { NumberField } from '../../parts/NumberField';
import { TextField } from '../../parts/TextField';
import type { SetRow } from '../RowList';
import { editOf, type SheetFormProps } from '../sheet-form';
import { WeaponCard } from '../WeaponCard';

const KINDS = [
  { id: 'firearm', label: 'Firearm' },
  { id: 'ranged', label: 'Other ranged' },
  { id: 'melee', label: 'Melee' },
] as const;
const HARMS = [
  { id: 'lethal', label: 'Lethal' },
  { id: 'stun', label: 'Stun' },
] as const;
const SKILL_FOR: Record<Weapon['kind'], SkillId> = {
  firearm: 'firearms',
  ranged: 'archery',
  melee: 'melee',
};

export function WeaponList({ scene, sheet, edit }: SheetFormProps<FuzionSheet>): VNode {
  return (
    <WeaponCard<Weapon>
      scene={scene}
      rows={sheet.weapons}
      edit={editOf(edit, 'weapons')}
      blank={PLAIN_WEAPON}
      skillOf={(weapon) => skill(sheet, weapon.skill)}
      editor={(weapon, set) => <WeaponEditor sheet={sheet} weapon={weapon} set={set} />}
      starters={Object.values(WEAPONS)}
      Armoury={FuzionArmouryPicker}
      onAdd={(weapon) => edit(`${weapon.name}: added`, (stored) => withWeapon(stored, weapon))}
    />
  );
}

function WeaponEditor(props: { sheet: FuzionSheet; weapon: Weapon; set: SetRow<Weapon> }): VNode {
  const { sheet, weapon, set } = props;
  const skills = [...new Set([...sheet.skills.map(({ name }) => name), ...USUAL_SKILLS])];
  const setKind = (kind: Weapon['kind']): void =>
    set({
      kind,
      ...(weapon.skill === SKILL_FOR[weapon.kind] && { skill: SKILL_FOR[kind] }),
      ...(kind === 'melee' && { magazine: 0 }),
    });
  return (
    <>
      <TextField label="Weapon" value={weapon.name} onChange={(name) => set({ name })} />
      <Choices label="Kind" choices={KINDS} value={weapon.kind} onChange={setKind} />
      <TextField
        label="Skill used"
        value={nameOfSkill(weapon.skill, sheet)}
        suggestions={skills}
        onChange={(name) => set({ skill: skillNamed(SKILL_BOOK, sheet.skills, name) })}
      />
      <NumberField label="DC" value={weapon.dc} {...LIMITS.dc} onChange={(dc) => set({ dc })} />
      <Choices
        label="Damage"
        choices={HARMS}
        value={weapon.harm}
        onChange={(harm) => set({ harm })}
      />
      <NumberField
        label="Accuracy"
        value={weapon.accuracy}
        {...LIMITS.modifier}
        onChange={(accuracy) => set({ accuracy })}
      />
      {weapon.kind !== 'melee' && (
        <>
          <NumberField
            label="Range in metres"
            value={weapon.range}
            {...LIMITS.range}
            onChange={(range) => set({ range })}
          />
          <NumberField
            label="Magazine (0: not counted)"
            value={weapon.magazine}
            {...LIMITS.points}
            onChange={(magazine) => set({ magazine })}
          />
        </>
      )}
    </>
  );
}
