import type { VNode } from 'preact';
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
import { type Edit, editOf, type SheetFormProps } from '../sheet-form';

export function ArmourList({ scene, sheet, edit }: SheetFormProps<CyberpunkSheet>): VNode {
  const editLayers: Edit<Armour[]> = (field, change) =>
    editOf(edit, 'armour')(field, (stored) => outermostFirst(change(outermostFirst(stored))));
  return (
    <ArmourCard<Armour>
      scene={scene}
      note="outermost first"
      rows={outermostFirst(sheet.armour)}
      edit={editLayers}
      blank={{ name: '', sp: byLocation(() => 0), ev: 0, worn: true, implanted: false }}
      summary={armourSummary}
      editor={(layer, set) => (
        <ArmourEditor layer={layer} set={set} countsLayers={scene.table.damage === 'classic'} />
      )}
      starters={Object.values(ARMOUR)}
      Armoury={ArmouryPicker}
    />
  );
}

interface EditorProps {
  layer: Armour;
  set: SetRow<Armour>;
  countsLayers: boolean;
}

function ArmourEditor({ layer, set, countsLayers }: EditorProps): VNode {
  const best = Math.max(...Object.values(layer.sp));
  return (
    <>
      <NameField
        label="Armour"
        value={layer.name}
        of={layer}
        onChange={(name, before) => set(armourRenamed(before, name))}
      />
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
        label="EV, off REF"
        value={layer.ev}
        {...LIMITS.ev}
        unsigned
        onChange={(ev) => set({ ev })}
      />
      <Switch
        label="Implanted, like skinweave"
        on={layer.implanted}
        onChange={(implanted) => set({ implanted })}
      />
      {layer.implanted && countsLayers && (
        <Switch
          label="A weave: no EV as a layer"
          on={layer.weave === true}
          onChange={(weave) => set({ weave })}
        />
      )}
    </>
  );
}
