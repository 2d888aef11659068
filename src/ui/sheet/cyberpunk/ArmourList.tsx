import type { VNode } from 'preact';
import type { Table } from '../../../rules/contracts/table';
import { byLocation, LOCATION_NAMES, outermostFirst } from '../../../rules/cyberpunk/sheet/armour';
import { ARMOUR } from '../../../rules/cyberpunk/sheet/gear';
import { armourRenamed } from '../../../rules/cyberpunk/sheet/gear-names';
import {
  type Armour,
  type CyberpunkSheet,
  LIMITS,
  LOCATIONS,
} from '../../../rules/cyberpunk/sheet/sheet';
import { ArmouryPicker } from '../../armoury/ArmouryPicker';
import { armourSummary } from '../../armoury/summary';
import { Button } from '../../parts/Button';
import { NumberField } from '../../parts/NumberField';
import { Switch } from '../../parts/Switch';
import { ArmourCard } from '../ArmourCard';
import { NameField } from '../NameField';
import type { SetRow } from '../RowList';
import { editOf, type SheetFormProps } from '../sheet-form';

/** Implanted armour is in the same list on the sheet, and is shown under Cyber. */
export function ArmourList({ scene, sheet, edit }: SheetFormProps<CyberpunkSheet>): VNode {
  return (
    <ArmourCard<Armour>
      scene={scene}
      note="outermost layer first"
      rows={sheet.armour.filter(({ implanted }) => !implanted)}
      edit={(field, change) =>
        editOf(edit, 'armour')(field, (stored) => outermostFirst(change(outermostFirst(stored))))
      }
      blank={{ name: '', sp: byLocation(() => 0), ev: 0, worn: true, implanted: false }}
      summary={armourSummary}
      editor={(layer, set) => (
        <>
          <NameField
            label="Armour"
            value={layer.name}
            of={layer}
            onChange={(name, before) => set(armourRenamed(before, name))}
          />
          <ArmourFields layer={layer} set={set} table={scene.table} />
        </>
      )}
      starters={Object.values(ARMOUR).filter(({ implanted }) => !implanted)}
      Armoury={ArmouryPicker}
    />
  );
}

interface FieldsProps {
  layer: Armour;
  set: SetRow<Armour>;
  table: Table;
}

export function ArmourFields({ layer, set, table }: FieldsProps): VNode {
  const best = Math.max(...Object.values(layer.sp));
  const countsLayers = table.damage === 'classic';
  return (
    <>
      <div class="grid">
        {LOCATIONS.map((location) => (
          <NumberField
            key={location}
            label={`${LOCATION_NAMES[location]} SP`}
            value={layer.sp[location]}
            {...LIMITS.sp}
            stacked
            onChange={(sp) => set({ sp: { ...layer.sp, [location]: sp } })}
          />
        ))}
      </div>
      {best > 0 && (
        <Button onClick={() => set({ sp: byLocation(() => best) })}>SP {best} all over</Button>
      )}
      <NumberField
        label="Encumbrance (EV)"
        value={layer.ev}
        {...LIMITS.ev}
        unsigned
        onChange={(ev) => set({ ev })}
      />
      <Switch
        label="Hard, like a helmet or plate"
        on={layer.hard === true}
        onChange={(hard) => set({ hard })}
      />
      <Switch
        label="Implanted (listed under Cyber)"
        on={layer.implanted}
        onChange={(implanted) => set({ implanted })}
      />
      {layer.implanted && countsLayers && (
        <Switch
          label="Skinweave: adds no EV for layering"
          on={layer.weave === true}
          onChange={(weave) => set({ weave })}
        />
      )}
    </>
  );
}
