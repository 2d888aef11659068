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
import { RowList, type Rows, type SetRow } from '../RowList';
import { StarterChips } from '../StarterChips';
import { editOf, type SheetFormProps } from '../sheet-form';

type Props = SheetFormProps<CyberpunkSheet>;

export function ArmourList(props: Props): VNode {
  return (
    <ArmourCard<Armour>
      {...layers(props, false)}
      scene={props.scene}
      note="outermost layer first"
      starters={Object.values(ARMOUR).filter(({ implanted }) => !implanted)}
      Armoury={ArmouryPicker}
    />
  );
}

export function ImplantList(props: Props): VNode {
  const implants = layers(props, true);
  return (
    <RowList<Armour>
      {...implants}
      title="Implanted armour"
      note="under all that is worn"
      noun="implanted armour"
      beside={(layer, set) => (
        <Switch label="On" on={layer.worn} onChange={(worn) => set({ worn })} />
      )}
    >
      <StarterChips<Armour>
        label="Ready-made implants"
        starters={Object.values(ARMOUR).filter(({ implanted }) => implanted)}
        isOpen={implants.rows.length === 0}
        onPick={(layer) => implants.edit(`${layer.name}: added`, (stored) => [...stored, layer])}
      />
    </RowList>
  );
}

/** Worn and implanted armour are one list on the sheet, shown in two places. */
function layers({ scene, sheet, edit }: Props, implanted: boolean): Rows<Armour> {
  return {
    rows: sheet.armour.filter((layer) => layer.implanted === implanted),
    edit: (field, change) =>
      editOf(edit, 'armour')(field, (stored) => outermostFirst(change(outermostFirst(stored)))),
    blank: { name: '', sp: byLocation(() => 0), ev: 0, worn: true, implanted },
    summary: armourSummary,
    editor: (layer, set) => (
      <ArmourEditor layer={layer} set={set} countsLayers={scene.table.damage === 'classic'} />
    ),
  };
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
