import type { VNode } from 'preact';
import type { DamageRulesId, TurnOrderId } from '../../../rules/contracts/table';
import { figure } from '../../../rules/core/shapes';
import type { Working } from '../../../rules/core/workings';
import { luck } from '../../../rules/fuzion/channelling/power';
import { type FuzionSheet, INSTANT_STATS, LIMITS, STATS } from '../../../rules/fuzion/sheet/sheet';
import { endurance, hits, resistance, stun } from '../../../rules/fuzion/sheet/stats';
import { Card } from '../../parts/Card';
import { Choices } from '../../parts/Choices';
import { Figures } from '../../parts/Figures';
import { TextField } from '../../parts/TextField';
import { Belongings } from '../Belongings';
import { NumberGrid } from '../NumberGrid';
import { editOf, type SheetFormProps } from '../sheet-form';
import { ArmourList } from './ArmourList';
import { CategoriesCard } from './CategoriesCard';
import { ChannellingCard } from './ChannellingCard';
import { PoolCard } from './PoolCard';
import { SkillList } from './SkillList';
import { WeaponList } from './WeaponList';

type Props = SheetFormProps<FuzionSheet>;

const EDITIONS = [
  { id: 'total', label: 'Total Fuzion', note: 'ten stats' },
  { id: 'instant', label: 'Instant Fuzion', note: 'four stats' },
] as const;

/** The derived numbers that each damage system uses, beyond those at the top of the screen. */
const DERIVED: Partial<Record<DamageRulesId, ((sheet: FuzionSheet) => Working)[]>> = {
  tranzfuzion: [hits, stun, resistance],
  descriptive: [hits, stun, endurance, resistance],
};

/** The parts of the sheet that only some rules use. */
const OWN_CARDS: Partial<Record<DamageRulesId | TurnOrderId, (props: Props) => VNode>> = {
  quickDamage: CategoriesCard,
  pool: PoolCard,
};

export function FuzionSheetForm(props: Props): VNode {
  const { scene, sheet, edit } = props;
  const set = (field: string, change: Partial<FuzionSheet>): void =>
    edit(field, (old) => ({ ...old, ...change }));
  const derived = [...(DERIVED[scene.table.damage] ?? []), luck];
  const DamageCard = OWN_CARDS[scene.table.damage];
  const OrderCard = OWN_CARDS[scene.table.order];
  return (
    <>
      <Card title="Stats">
        <Choices
          label="Kind of sheet"
          choices={EDITIONS}
          value={sheet.edition}
          onChange={(edition) => set('the kind of sheet', { edition })}
        />
        {sheet.edition === 'total' ? (
          <NumberGrid
            names={STATS}
            values={sheet.stats}
            limits={LIMITS.stat}
            edit={editOf(edit, 'stats')}
          />
        ) : (
          <NumberGrid
            names={INSTANT_STATS}
            values={sheet.instantStats}
            limits={LIMITS.stat}
            edit={editOf(edit, 'instantStats')}
          />
        )}
        <Figures figures={derived.map((of) => figure(of(sheet)))} />
        <TextField label="Role" value={sheet.role} onChange={(role) => set('the role', { role })} />
      </Card>
      <WeaponList {...props} />
      <ArmourList {...props} />
      <SkillList {...props} />
      {DamageCard && <DamageCard {...props} />}
      {OrderCard && <OrderCard {...props} />}
      <ChannellingCard {...props} />
      <Belongings sheet={sheet} edit={edit} />
    </>
  );
}
