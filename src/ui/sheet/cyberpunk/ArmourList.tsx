import type { VNode } from 'preact';
import { byLocation, LOCATION_NAMES } from '../../../rules/cyberpunk/armour';
import { ARMOUR } from '../../../rules/cyberpunk/gear';
import {
  type Armour,
  type CyberpunkSheet,
  LIMITS,
  LOCATIONS,
} from '../../../rules/cyberpunk/sheet';
import { ArmouryPicker } from '../../armoury/ArmouryPicker';
import { Button } from '../../parts/Button';
import { Figures } from '../../parts/Figures';
import { NumberField } from '../../parts/NumberField';
import { Switch } from '../../parts/Switch';
import { TextField } from '../../parts/TextField';
import { RowList, type SetRow, StarterChips } from '../RowList';
import { editOf, type SheetFormProps } from '../sheet-form';

export function ArmourList({ scene, sheet, edit }: SheetFormProps<CyberpunkSheet>): VNode {
  const editArmour = editOf(edit, 'armour');
  const add = (layer: Armour): void =>
    editArmour(`${layer.name}: added`, (stored) => [...stored, layer]);
  const totals = scene.damage.panels(scene).find((panel) => panel.isArmour);
  return (
    <RowList<Armour>
      title="Armour"
      note="outermost first"
      noun="armour"
      rows={sheet.armour}
      edit={editArmour}
      blank={{ name: '', sp: byLocation(() => 0), ev: 0, worn: true, implanted: false }}
      summary={summaryOf}
      beside={(layer, set) => (
        <Switch label="Worn" on={layer.worn} onChange={(worn) => set({ worn })} />
      )}
      editor={(layer, set) => <ArmourEditor layer={layer} set={set} />}
    >
      {totals?.figures && sheet.armour.length > 0 && (
        <>
          <p class="note">{totals.note}</p>
          <Figures figures={totals.figures} />
        </>
      )}
      <StarterChips
        label="Starter armour"
        starters={Object.values(ARMOUR)}
        isOpen={sheet.armour.length === 0}
        onPick={add}
      />
      <ArmouryPicker onArmour={add} />
    </RowList>
  );
}

function summaryOf({ sp, ev }: Armour): string {
  const covered = LOCATIONS.filter((location) => sp[location] > 0);
  const values = [...new Set(covered.map((location) => sp[location]))];
  const where =
    covered.length === LOCATIONS.length
      ? 'all over'
      : covered.map((at) => LOCATION_NAMES[at].toLowerCase()).join(', ');
  return [`SP ${values.join('/') || 0}`, where, ev > 0 && `EV ${ev}`].filter(Boolean).join(' · ');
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
        min={-LIMITS.ev.max}
        max={LIMITS.ev.max}
        onChange={(ev) => set({ ev: Math.abs(ev) })}
      />
      <Switch
        label="Implanted, like skinweave"
        on={layer.implanted}
        onChange={(implanted) => set({ implanted })}
      />
    </>
  );
}
