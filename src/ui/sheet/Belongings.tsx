import type { VNode } from 'preact';
import type { Item } from '../../rules/common/belongings';
import type { Sheet } from '../../rules/contracts/fighter';
import { TextField } from '../parts/TextField';
import { GearList } from './GearList';
import { MoneyCard } from './MoneyCard';
import { PortraitCard } from './PortraitCard';
import { type Edit, editOf, type SheetFormProps } from './sheet-form';

export function Gear<S extends Sheet>({ sheet, edit }: SheetFormProps<S>): VNode {
  const editGear: Edit<Item[]> = editOf(edit, 'gear');
  return (
    <>
      <MoneyCard sheet={sheet} edit={edit} />
      <GearList gear={sheet.gear} edit={editGear} />
    </>
  );
}

export function Notes<S extends Sheet>({ scene, sheet, edit }: SheetFormProps<S>): VNode {
  return (
    <>
      <PortraitCard id={scene.actor.id} />
      <div class="card writing">
        <TextField
          label="Notes"
          value={sheet.notes}
          example="Lifepath, contacts, debts"
          multiline
          onChange={(notes) => edit('notes', (old) => ({ ...old, notes }))}
        />
      </div>
    </>
  );
}
