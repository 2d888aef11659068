import type { VNode } from 'preact';
import type { Batch } from '../../exchange/import/batch';
import type { ArmouryItem } from '../../game/armoury';
import { counted } from '../../rules/core/numbers';
import { itemSummary } from '../armoury/summary';
import { Card } from '../parts/Card';
import { Lines, RemarkLines } from './Lines';

/** The loose items, and what there is to say of the files themselves. */
export function ItemsCard(props: { batch: Batch; newItems: ArmouryItem[] }): VNode | null {
  const { newItems } = props;
  const { items, remarks } = props.batch;
  if (items.length + remarks.needed.length + remarks.leftOut.length === 0) return null;
  const weapons = items.filter(({ type }) => type === 'weapon').length;
  const repeats = items.length - newItems.length;
  return (
    <Card title={items.length > 0 ? 'For the armoury' : 'About the file'}>
      {items.length > 0 && (
        <p>
          {counted(weapons, 'weapon')} and{' '}
          {counted(items.length - weapons, 'piece of armour', 'pieces of armour')}.
          {repeats > 0 && ` Already there, or repeated: ${repeats}.`}
        </p>
      )}
      <RemarkLines remarks={remarks} />
      <Lines title="New" lines={newItems.map((one) => `${one.item.name}: ${itemSummary(one)}`)} />
    </Card>
  );
}
