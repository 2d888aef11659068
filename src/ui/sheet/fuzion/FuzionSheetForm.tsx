import type { VNode } from 'preact';
import { bonusesTo } from '../../../rules/common/effects';
import type { DamageRulesId, TurnOrderId } from '../../../rules/contracts/table';
import { type Figure, figure } from '../../../rules/core/shapes';
import { atLeast, sum, term, type Working } from '../../../rules/core/workings';
import { luck } from '../../../rules/fuzion/channelling/power';
import { type FuzionSheet, INSTANT_STATS, LIMITS, STATS } from '../../../rules/fuzion/sheet/sheet';
import { endurance, hits, resistance, stun } from '../../../rules/fuzion/sheet/stats';
import { Choices } from '../../parts/Choices';
import { Gear, Notes } from '../Belongings';
import { BoostList } from '../BoostList';
import { NumberGrid } from '../NumberGrid';
import { SheetTabs } from '../SheetTabs';
import { Stats } from '../Stats';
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

const ROLLS = ['initiative', 'rolls', 'attack', 'ranged', 'melee', 'defence'] as const;

/** The derived numbers that each damage system uses, beyond its own figures. */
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
  const stats = sheet.edition === 'total' ? STATS : INSTANT_STATS;
  const targets = { stats, skills: sheet.skills, rolls: ROLLS };
  const tabs = {
    Skills: <SkillList {...props} />,
    Arms: (
      <>
        <WeaponList {...props} />
        <ArmourList {...props} />
      </>
    ),
    Perks: (
      <>
        {DamageCard && <DamageCard {...props} />}
        {OrderCard && <OrderCard {...props} />}
        <ChannellingCard {...props} />
        <BoostList boosts={sheet.boosts} targets={targets} edit={editOf(edit, 'boosts')} />
      </>
    ),
    Gear: <Gear {...props} />,
    Notes: <Notes {...props} />,
  };
  return (
    <>
      <Stats
        scene={scene}
        figures={[
          ...scene.damage.figures(scene),
          ...derived.map((of) => figure(of(sheet))),
          ...boostedStats(props),
        ]}
      >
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
      </Stats>
      <SheetTabs scene={scene} tabs={tabs} />
    </>
  );
}

/** The fields hold base stats, so one that a boost has moved is shown as it is rolled too. */
function boostedStats({ scene, sheet }: Props): Figure[] {
  const stats = sheet.edition === 'total' ? sheet.stats : sheet.instantStats;
  return Object.entries(stats).flatMap(([name, value]) => {
    const bonuses = bonusesTo(scene.actor, name);
    const now = atLeast(sum(`${name} now`, term(name, value), ...bonuses), 0);
    return bonuses.length > 0 ? figure(now) : [];
  });
}
