import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { bundlesOf } from '../../exchange/backup/compare';
import { contentsOf, nounFor } from '../../exchange/backup/contents';
import { at, clipped, nameIn } from '../../exchange/import/loose';
import { everyRecord, noteBackup, type Snapshot, snapshotOfPhone } from '../../store/backup';
import { discard } from '../../store/characters';
import { commit } from '../../store/commit';
import { preference } from '../../store/preferences';
import { newId } from '../../store/random';
import type { Unreadable } from '../../store/reader';
import { run } from '../app/run';
import { useLive } from '../app/useLive';
import { showChange } from '../app/watchers';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { backupAge } from './age';
import { SaveButtons } from './SaveButtons';

/** What is stored here, the way to save it, and what can no longer be read. */
export function ThisPhone(): VNode | null {
  const [status, setStatus] = useState('');
  const view = useLive(async (reader) => ({
    contents: contentsOf(bundlesOf(await everyRecord(reader))),
    snapshot: await snapshotOfPhone(),
    backedUp: await preference('backedUp'),
    unreadable: reader.unreadable,
  }));
  if (!view) return null;

  const noteSaved = ({ name }: File): void => {
    setStatus(`Made ${name}. Keep it somewhere other than this phone.`);
    commit(newId(), noteBackup(Date.now())).then(showChange, () =>
      setStatus(`Made ${name}, and it is whole. This phone could not store the date.`),
    );
  };
  const isEmpty = view.contents === '' && view.unreadable.length === 0;
  return (
    <>
      <Card title="This phone" note={backupAge(view.backedUp)}>
        <p>{isEmpty ? 'Nothing is stored here yet.' : view.contents}</p>
        {!isEmpty && <SaveButtons snapshot={view.snapshot} noun="backup" onSaved={noteSaved} />}
        <p class="note" role="status">
          {status || 'A backup holds everything but the log and the undo steps.'}
        </p>
      </Card>
      {view.unreadable.length > 0 && <Rescue {...view} />}
    </>
  );
}

function Rescue({ unreadable, snapshot }: { unreadable: Unreadable[]; snapshot: Snapshot }): VNode {
  const labelOf = ({ kind, id }: Unreadable): string => {
    const isCondition = kind === 'conditions';
    const named = snapshot.stored[isCondition ? 'characters' : kind];
    const name = nameIn(named?.find((raw) => at(raw, 'id') === id)) || id;
    return `${name} (${isCondition ? 'wounds, Luck and rounds' : nounFor(kind)})`;
  };
  return (
    <Card title="Cannot be read">
      <p class="note">
        A backup keeps these just as they are, so make one first. Restoring an earlier backup can
        replace them.
      </p>
      <ul class="list">
        {unreadable.map((record) => (
          <li key={`${record.kind}/${record.id}`}>
            <p class="item">
              <b>{labelOf(record)}</b> <span class="note">{clipped(record.reason, 160)}</span>
            </p>
            <Button onClick={() => run(discard(record))}>Discard</Button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
