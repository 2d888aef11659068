import type { VNode } from 'preact';
import type { ArmouryItem } from '../../exchange/armoury';
import { counted } from '../../rules/core/numbers';
import { armourySize, removeFromArmoury } from '../../store/armoury';
import { run } from '../app/run';
import { useLive } from '../app/useLive';
import { Button, SignButton } from '../parts/Button';
import { Screen } from '../parts/Screen';
import { UndoButtons } from '../parts/UndoButtons';
import { ItemSearch } from './ItemSearch';

export function ArmouryScreen(): VNode | null {
  const view = useLive(async () => ({ size: await armourySize() }));
  if (!view) return null;

  const remove = (items: ArmouryItem[]): unknown => run(removeFromArmoury(items));
  const dock = (
    <a class="button primary" href="#/import">
      Import items
    </a>
  );
  return (
    <Screen
      title="Armoury"
      subtitle={counted(view.size, 'item')}
      corner={<UndoButtons />}
      dock={dock}
    >
      <p class="note">
        Weapons and armour from the Foundry packs that you import. Add them to a character or an NPC
        from its sheet.
      </p>
      {view.size > 0 && (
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
