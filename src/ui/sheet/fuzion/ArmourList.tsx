import type { VNode } from 'preact';
import { ZONE_NAMES } from '../../../rules/fuzion/armour';
import { ARMOUR } from '../../../rules/fuzion/gear';
import {
  type Armour,
  type FuzionSheet,
  LIMITS,
  ZONES,
  type Zone,
} from '../../../rules/fuzion/sheet';
import { FuzionArmouryPicker } from '../../armoury/FuzionArmouryPicker';
import { Button } from '../../parts/Button';
import { Figures } from '../../parts/Figures';
import { NumberField } from '../../parts/NumberField';
import { Switch } from '../../parts/Switch';
import { TextField } from '../../parts/TextField';
import { RowList, type SetRow, StarterChips } from '../RowList';
import { editOf, type SheetFormProps } from '../sheet-form';

export function ArmourList({ scene, sheet, edit }: SheetFormProps<FuzionSheet>): VNode {
  const editArmour = editOf(edit, 'armour');
  const add = (piece: Armour): void =>
    editArmour(`${piece.name}: added`, (stored) => [...stored, piece]);
  const totals = scene.damage.panels(scene).find((panel) => panel.isArmour);
  return (
    <RowList<Armour>
      title="Armour"
      note="pieces add up"
      noun="armour"
      rows={sheet.armour}
      edit={editArmour}
      blank={{ name: '', kd: 0, stunOnly: false, covers: ['torso'], worn: true }}
      summary={summaryOf}
      beside={(piece, set) => (
        <Switch label="Worn" on={piece.worn} onChange={(worn) => set({ worn })} />
      )}
      editor={(piece, set) => <ArmourEditor piece={piece} set={set} />}
    >
      {totals?.figures && sheet.armour.length > 0 && (
        <>
          <p class="note">{totals.note}</p>
          <Figures figures={totals.figures} />
        </>
      )}
      <StarterChips<Armour>
        label="Starter armour"
        starters={Object.values(ARMOUR)}
        isOpen={sheet.armour.length === 0}
        onPick={add}
      />
      <FuzionArmouryPicker onArmour={add} />
    </RowList>
  );
}

function summaryOf({ kd, stunOnly, covers }: Armour): string {
  const where = covers.length === ZONES.length ? 'all over' : covers.join(', ');
  return [`KD ${kd}`, stunOnly && 'stun only', where || 'covers nothing']
    .filter(Boolean)
    .join(' · ');
}

function ArmourEditor({ piece, set }: { piece: Armour; set: SetRow<Armour> }): VNode {
  const toggle = (tapped: Zone): void =>
    set({ covers: ZONES.filter((zone) => piece.covers.includes(zone) !== (zone === tapped)) });
  return (
    <>
      <TextField label="Armour" value={piece.name} onChange={(name) => set({ name })} />
      <NumberField label="KD" value={piece.kd} {...LIMITS.kd} onChange={(kd) => set({ kd })} />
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
