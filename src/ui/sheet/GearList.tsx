import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { COUNT, type Item, readItem } from '../../rules/common/belongings';
import { newId } from '../../store/random';
import { EntryField } from '../parts/EntryField';
import { NumberField } from '../parts/NumberField';
import { TextField } from '../parts/TextField';
import { RowList } from './RowList';
import type { Edit } from './sheet-form';

export function GearList({ gear, edit }: { gear: Item[]; edit: Edit<Item[]> }): VNode {
  return (
    <RowList<Item>
      title="Gear"
      note="besides weapons and armour"
      noun="item"
      rows={gear}
      edit={edit}
      summary={({ note = '' }) => note}
      beside={({ name, count }, set) => (
        <NumberField
          label={name || 'Count'}
          value={count}
          {...COUNT}
          unlabelled
          onChange={(count) => set({ count })}
        />
      )}
      editor={({ name, note = '' }, set) => (
        <>
          <TextField label="Item" value={name} onChange={(name) => set({ name })} />
          <TextField label="About it" value={note} multiline onChange={(note) => set({ note })} />
        </>
      )}
      totals={<NewItem edit={edit} />}
    />
  );
}

/** A list is copied from paper in one run: a line, Enter, and the next. */
function NewItem({ edit }: { edit: Edit<Item[]> }): VNode {
  const [typed, setTyped] = useState('');
  const add = (event: Event): void => {
    event.preventDefault();
    const item = { id: newId(), ...readItem(typed) };
    if (!item.name) return;
    edit(`gear: added ${item.name}`, (stored) => [...stored, item]);
    setTyped('');
  };
  return (
    <form class="new-line adding" onSubmit={add}>
      <EntryField label="New item" example="Flare x3" value={typed} onChange={setTyped} />
      <button type="submit" class="button">
        Add
      </button>
    </form>
  );
}
