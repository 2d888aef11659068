import type { VNode } from 'preact';
import { armouryCsv } from '../../exchange/import/tables/armoury-csv';
import type { ArmouryItem } from '../../game/armoury';
import { LISTS } from '../../game/log';
import { counted } from '../../rules/core/numbers';
import { useSnapshotWith } from '../app/phone';
import { run } from '../app/run';
import { downloadFile } from '../backup/download';
import { Button, SignButton } from '../parts/Button';
import { Screen } from '../parts/Screen';
import { UndoButtons } from '../parts/UndoButtons';
import { byName, ItemSearch } from './ItemSearch';

export function ArmouryScreen(): VNode | null {
  const armoury = useSnapshotWith({ armoury: true })?.armoury;
  if (!armoury) return null;

  const remove = (items: ArmouryItem[]): unknown =>
    run({ type: 'removeFromArmoury', ids: items.map(({ id }) => id) });
  const exportCsv = (): void => {
    const text = armouryCsv(byName(armoury.values()));
    downloadFile(new File([text], 'firefight-armoury.csv', { type: 'text/csv' }));
  };
  const dock = (
    <div class="buttons main">
      {armoury.size > 0 && <Button onClick={exportCsv}>Export as CSV</Button>}
      <a class="button primary" href="#/import">
        Import items
      </a>
    </div>
  );
  return (
    <Screen
      title="Armoury"
      subtitle={counted(armoury.size, 'item')}
      corner={<UndoButtons of={LISTS.armoury} />}
      dock={dock}
    >
      <p class="note">
        Weapons and armour from the tables and Foundry packs that you import. Add them to a
        character or an NPC from its sheet.
      </p>
      {armoury.size > 0 && (
        <div class="card">
          <ItemSearch
            actions={(entry) => (
              <SignButton
                sign="×"
                name={`Remove ${entry.item.name}`}
                onClick={() => remove([entry])}
              />
            )}
            footer={(found) =>
              found.length > 1 && (
                <Button onClick={() => remove(found)}>Remove all {found.length}</Button>
              )
            }
          />
        </div>
      )}
    </Screen>
  );
}
