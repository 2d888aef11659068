import type { ComponentChildren, VNode } from 'preact';
import type { Sheet } from '../../rules/contracts/fighter';
import { TextField } from '../parts/TextField';
import { PortraitCard } from './PortraitCard';
import type { SheetFormProps } from './sheet-form';

type Props<S extends Sheet> = SheetFormProps<S> & { children?: ComponentChildren };

export function Gear<S extends Sheet>({ sheet, edit, children }: Props<S>): VNode {
  return (
    <div class="card writing">
      {children}
      <TextField
        label="Gear"
        value={sheet.gear}
        example="What you carry, besides weapons and armour"
        multiline
        onChange={(gear) => edit('gear', (old) => ({ ...old, gear }))}
      />
    </div>
  );
}

export function Notes<S extends Sheet>({ scene, sheet, edit }: Props<S>): VNode {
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
