import type { VNode } from 'preact';
import { chosen } from '../../../rules/core/option';
import { figure } from '../../../rules/core/shapes';
import {
  BOUGHT_POINTS,
  CP_A_POINT,
  FIXED_BASE,
  fullPool,
  isRolled,
  ROLLED_BASE,
} from '../../../rules/fuzion/order/pool/points';
import { type FuzionSheet, LIMITS } from '../../../rules/fuzion/sheet/sheet';
import { Card } from '../../parts/Card';
import { Figures } from '../../parts/Figures';
import { NumberField } from '../../parts/NumberField';
import type { SheetFormProps } from '../sheet-form';

export function PoolCard({ scene, sheet, edit }: SheetFormProps<FuzionSheet>): VNode {
  const { table, actor } = scene;
  const canBuy = chosen(table, BOUGHT_POINTS) === 'on';
  const pool = figure(
    fullPool({ ...actor, sheet }, table, isRolled(table) ? ROLLED_BASE : FIXED_BASE),
  );
  const cost = `${sheet.boughtInitiative * CP_A_POINT} CP spent`;
  return (
    <Card title="Initiative pool" note={canBuy && cost}>
      <Figures figures={[isRolled(table) ? { ...pool, text: `${pool.text} + d6` } : pool]} />
      <NumberField
        label="Combat Reflexes"
        value={sheet.combatReflexes}
        {...LIMITS.level}
        onChange={(combatReflexes) =>
          edit('Combat Reflexes', (old) => ({ ...old, combatReflexes }))
        }
      />
      {canBuy && (
        <NumberField
          label="Initiative points bought"
          value={sheet.boughtInitiative}
          {...LIMITS.level}
          onChange={(boughtInitiative) =>
            edit('bought points', (old) => ({ ...old, boughtInitiative }))
          }
        />
      )}
    </Card>
  );
}
