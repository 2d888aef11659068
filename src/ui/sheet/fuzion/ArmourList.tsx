import type { VNode } from 'preact';
import { listed } from '../../../rules/core/shapes';
import { hdcOf, kdOf } from '../../../rules/fuzion/damage/quick/categories';
import { ZONE_NAMES } from '../../../rules/fuzion/sheet/armour';
import { ARMOUR } from '../../../rules/fuzion/sheet/gear';
import {
  type Armour,
  type FuzionSheet,
  LIMITS,
  ZONES,
  type Zone,
} from '../../../rules/fuzion/sheet/sheet';
import { FuzionArmouryPicker } from '../../armoury/FuzionArmouryPicker';
import { Button } from '../../parts/Button';
import { NumberField } from '../../parts/NumberField';
import { Switch } from '../../parts/Switch';
import { TextField } from '../../parts/TextField';
import { ArmourCard } from '../ArmourCard';
import type { SetRow } from '../RowList';
import { editOf, type SheetFormProps } from '../sheet-form';

export function ArmourList({ scene, sheet, edit }: SheetFormProps<FuzionSheet>): VNode {
  const countsHdc = scene.table.damage === 'quickDamage';
  return (
    <ArmourCard<Armour>
      scene={scene}
      note="pieces add up"
      rows={sheet.armour}
      edit={editOf(edit, 'armour')}
      blank={{ name: '', kd: 0, stunOnly: false, covers: ['torso'], worn: true }}
      summary={(piece) => summaryOf(piece, countsHdc)}
      editor={(piece, set) => <ArmourEditor piece={piece} set={set} countsHdc={countsHdc} />}
      starters={Object.values(ARMOUR)}
      Armoury={FuzionArmouryPicker}
    />
  );
}

function summaryOf({ kd, stunOnly, covers }: Armour, countsHdc: boolean): string {
  const where = covers.length === ZONES.length ? 'all over' : covers.join(', ');
  return listed(
    `KD ${kd}`,
    countsHdc && `${hdcOf(kd)} HDC`,
    stunOnly && 'stun only',
    where || 'covers nothing',
  );
}

interface EditorProps {
  piece: Armour;
  set: SetRow<Armour>;
  countsHdc: boolean;
}

function ArmourEditor({ piece, set, countsHdc }: EditorProps): VNode {
  const toggle = (tapped: Zone): void =>
    set({ covers: ZONES.filter((zone) => piece.covers.includes(zone) !== (zone === tapped)) });
  return (
    <>
      <TextField label="Armour" value={piece.name} onChange={(name) => set({ name })} />
      <NumberField label="KD" value={piece.kd} {...LIMITS.kd} onChange={(kd) => set({ kd })} />
      {countsHdc && (
        <NumberField
          label="Or as HDC"
          value={hdcOf(piece.kd)}
          min={0}
          max={hdcOf(LIMITS.kd.max)}
          onChange={(hdc) => set({ kd: kdOf(hdc) })}
        />
      )}
      <fieldset>
        <legend class="note">Covers</legend>
        <div class="chips">
          {ZONES.map((zone) => (
            <Button
              key={zone}
              look="chip"
              pressed={piece.covers.includes(zone)}
              onClick={() => toggle(zone)}
            >
              {ZONE_NAMES[zone]}
            </Button>
          ))}
        </div>
      </fieldset>
      <Switch
        label="Stops stun only"
        on={piece.stunOnly}
        onChange={(stunOnly) => set({ stunOnly })}
      />
    </>
  );
}
