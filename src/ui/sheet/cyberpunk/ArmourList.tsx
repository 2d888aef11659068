import type { VNode } from 'preact';
import { byLocation, LOCATION_NAMES, outermostFirst } from '../../../rules/cyberpunk/sheet/armour';
import { ARMOUR } from '../../../rules/cyberpunk/sheet/gear';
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
import { TextField } from '../../parts/TextField';
import { ArmourCard } from '../ArmourCard';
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
      editor={(layer, set) => <ArmourEditor layer={layer} set={set} />}
      starters={Object.values(ARMOUR)}
      Armoury={ArmouryPicker}
    />
  );
}

function ArmourEditor({ layer, set }: { layer: Armour; set: SetRow<Armour> }): VNode {
  const best = Math.max(...Object.values(layer.sp));
  return (
    <>
      <TextField label="Armour" value={layer.name} onChange={(name) => set({ name })} />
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
    </>
  );
}
