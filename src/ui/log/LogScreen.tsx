import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Step } from '../../game/log';
import { useRead, useSnapshot } from '../app/phone';
import type { ScreenProps } from '../app/route';
import { runReversal } from '../app/run';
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
  const entries = useRead((db) => db.latestEntries(count, encounterId), count);
  const steps = new Map(useSnapshot().steps.map((step) => [step.seq, step]));
  if (!entries) return null;
  return (
    <Screen
      title="Log"
      subtitle={encounterId ? 'This encounter, newest first' : 'Newest first'}
      corner={<UndoButtons of={encounterId} />}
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
          <EntryView entry={entry}>
            <ReverseButton step={steps.get(entry.seq)} />
          </EntryView>
        </div>
      ))}
      {entries.length === count && <Button onClick={() => setCount(count + PAGE)}>Earlier</Button>}
    </Screen>
  );
}

/** Any step can be taken back from here, whoever's it is, unless a later one builds on it. */
function ReverseButton({ step }: { step: Step | undefined }): VNode | null {
  if (!step) return null;
  return (
    <Button look="chip" onClick={() => runReversal(() => step)}>
      {step.undone ? 'Do again' : 'Take back'}
    </Button>
  );
}
