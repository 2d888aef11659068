import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { latestEntries } from '../../store/history';
import type { ScreenProps } from '../app/route';
import { useLive } from '../app/useLive';
import { Button } from '../parts/Button';
import { EntryView } from '../parts/Result';
import { Screen } from '../parts/Screen';
import { UndoButtons } from '../parts/UndoButtons';

const PAGE = 40;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'short', timeStyle: 'short' });

/** `#/log` is the whole phone's; `#/log/<id>` is one encounter's. */
export function LogScreen({ route }: ScreenProps): VNode | null {
  const [encounterId] = route.parts;
  const [count, setCount] = useState(PAGE);
  const entries = useLive(() => latestEntries(count, encounterId), count);
  if (!entries) return null;
  return (
    <Screen
      title="Log"
      subtitle={encounterId ? 'This encounter, newest first' : 'Newest first'}
      corner={<UndoButtons />}
    >
      {entries.length === 0 && (
        <p class="card">
          Nothing yet. Each roll and change will be listed here, with its workings.
        </p>
      )}
      {entries.map((entry) => (
        <div key={entry.seq} class={`card ${entry.undone ? 'undone' : ''}`}>
          <p class="note">
            {WHEN.format(entry.time)}
            {entry.undone && ' · undone'}
          </p>
          <EntryView entry={entry} />
        </div>
      ))}
      {entries.length === count && <Button onClick={() => setCount(count + PAGE)}>Earlier</Button>}
    </Screen>
  );
}
