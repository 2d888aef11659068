import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ArmouryItem } from '../../game/armoury';
import { useSnapshotWith } from '../app/phone';
import { Button } from '../parts/Button';
import { TextField } from '../parts/TextField';
import { finderOf } from './search';
import { itemSummary } from './summary';

const PAGE = 20;

interface Props {
  /** Without it, both weapons and armour are listed. */
  only?: ArmouryItem['type'] | undefined;
  /** The buttons beside an item. */
  actions: (item: ArmouryItem) => ComponentChildren;
  /** Under the list, for all that the search has found. */
  footer?: (found: ArmouryItem[]) => ComponentChildren;
}

/** Searches names, numbers and descriptions, and draws a page at a time. */
export function ItemSearch({ only, actions, footer }: Props): VNode | null {
  const armoury = useSnapshotWith({ armoury: true })?.armoury;
  const find = useMemo(() => armoury && finderOf(byName(armoury.values())), [armoury]);
  const [search, setSearch] = useState('');
  const [count, setCount] = useState(PAGE);
  if (!find) return null;

  const found = find(search).filter(({ type }) => only === undefined || type === only);
  return (
    <div class="stack">
      <TextField
        label="Search the armoury"
        value={search}
        example={only === 'armour' ? 'jacket 14' : 'rifle 5d6'}
        onChange={(text) => {
          setSearch(text);
          setCount(PAGE);
        }}
      />
      <p class="note" role="status">
        {found.length} found
      </p>
      <ul class="list">
        {found.slice(0, count).map((entry) => (
          <li key={entry.id}>
            <p class="item">
              <b>{entry.item.name}</b> <span class="note">{itemSummary(entry)}</span>
              {!only && <span class="note">{entry.about}</span>}
            </p>
            {actions(entry)}
          </li>
        ))}
      </ul>
      {found.length > count && <Button onClick={() => setCount(count + PAGE)}>Show more</Button>}
      {footer?.(found)}
    </div>
  );
}

export function byName(items: Iterable<ArmouryItem>): ArmouryItem[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...items].sort((a, b) => compare(a.item.name, b.item.name));
}
