import type { VNode } from 'preact';
import { nounFor } from '../../exchange/backup/contents';
import type { Batch } from '../../exchange/import/batch';
import { type Picks, pickOf } from '../../exchange/import/rivals';
import { isBookkeeping } from '../../game/bundles';
import { Card } from '../parts/Card';
import { Choices } from '../parts/Choices';

interface Props {
  batch: Batch;
  picks: Picks;
  onPicks: (picks: Picks) => void;
}

/** Asks which file's copy to take, where several files hold the same thing. */
export function RivalsCard({ batch, picks, onPicks }: Props): VNode | null {
  const asked = batch.rivalries.filter(
    ({ differ, copies }) => differ && !isBookkeeping(copies[0].bundle.kind),
  );
  if (asked.length === 0) return null;
  return (
    <Card title="In more than one file" note="Only one copy is taken">
      {asked.map((rivalry) => {
        const [{ bundle }] = rivalry.copies;
        const choices = rivalry.copies.map(({ file, isOlder }) => ({
          id: `${file}`,
          label: batch.backups[file]?.fileName ?? '',
          ...(isOlder && { note: 'older' }),
        }));
        return (
          <Choices
            key={rivalry.key}
            label={`${bundle.name || 'Unnamed'} (${nounFor(bundle.kind)})`}
            titled
            choices={choices}
            value={`${pickOf(rivalry, picks)}`}
            onChange={(file) => onPicks({ ...picks, [rivalry.key]: Number(file) })}
          />
        );
      })}
    </Card>
  );
}
