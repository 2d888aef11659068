import type { VNode } from 'preact';
import { signed } from '../../../rules/core/numbers';
import { figure } from '../../../rules/core/shapes';
import { type CyberpunkSheet, LIMITS, STATS } from '../../../rules/cyberpunk/sheet/sheet';
import { btm, meleeBonus } from '../../../rules/cyberpunk/sheet/stats';
import { Card } from '../../parts/Card';
import { Figures } from '../../parts/Figures';
import { NumberField } from '../../parts/NumberField';
import { TextField } from '../../parts/TextField';
import { Belongings } from '../Belongings';
import { NumberGrid } from '../NumberGrid';
import { editOf, type SheetFormProps } from '../sheet-form';
import { ArmourList } from './ArmourList';
import { BoostList } from './BoostList';
import { SkillList } from './SkillList';
import { WeaponList } from './WeaponList';

const ROLES = [
  'Solo',
  'Rocker',
  'Netrunner',
  'Techie',
  'Medtech',
  'Media',
  'Cop',
  'Corporate',
  'Fixer',
  'Nomad',
];

export function CyberpunkSheetForm(props: SheetFormProps<CyberpunkSheet>): VNode {
  const { sheet, edit } = props;
  const set = (field: string, change: Partial<CyberpunkSheet>): void =>
    edit(field, (old) => ({ ...old, ...change }));
  const melee = meleeBonus(sheet);
  return (
    <>
      <Card title="Stats" note="before boosts and armour">
        <NumberGrid
          names={STATS}
          values={sheet.stats}
          limits={LIMITS.stat}
          edit={editOf(edit, 'stats')}
        >
          <NumberField
            label="Combat Sense"
            value={sheet.combatSense}
            {...LIMITS.skill}
            stacked
            onChange={(combatSense) => set('Combat Sense', { combatSense })}
          />
        </NumberGrid>
        <Figures
          figures={[figure(btm(sheet)), { label: melee.label, text: signed(melee.value) }]}
        />
        <TextField
          label="Role"
          value={sheet.role}
          suggestions={ROLES}
          onChange={(role) => set('the role', { role })}
        />
      </Card>
      <WeaponList {...props} />
      <ArmourList {...props} />
      <SkillList {...props} />
      <BoostList {...props} />
      <Belongings sheet={sheet} edit={edit}>
        <NumberField
          label="Money"
          value={sheet.money}
          {...LIMITS.money}
          stacked
          onChange={(money) => set('money', { money })}
        />
      </Belongings>
    </>
  );
}
