import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { countsOf, nounFor, wholePhone } from '../../exchange/backup/contents';
import { clipped, nameIn } from '../../exchange/import/loose';
import { bundlesOf } from '../../game/bundles';
import type { Snapshot, Unreadable } from '../../game/snapshot';
import { newStamp } from '../../store/random';
import { showStored, store, useSnapshotWith } from '../app/phone';
import { run } from '../app/run';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { backupAge } from './age';
import { SaveButtons } from './SaveButtons';

/** What is stored here, the way to save it, and what can no longer be read. */
export function ThisPhone(): VNode | null {
  const [status, setStatus] = useState('');
  const snapshot = useSnapshotWith({ armoury: true });
  const contents = useMemo(() => snapshot && wholePhone(snapshot), [snapshot]);
  if (!snapshot || !contents) return null;

  const noteSaved = ({ name }: File): void => {
    setStatus(`Made ${name}. Keep it somewhere other than this phone.`);
    // A phone that can no longer write still makes backups, and need not be told to retry this.
    store
      .commit({ type: 'noteBackup', ...newStamp() })
      .then(showStored, () =>
        setStatus(`Made ${name}, and it is whole. This phone could not store the date.`),
      );
  };
  const isEmpty = contents.records.length + contents.unreadable.length === 0;
  return (
    <>
      <Card title="This phone" note={backupAge(snapshot.phone.backedUp)}>
        <p>{isEmpty ? 'Nothing is stored here yet.' : countsOf(bundlesOf(contents.records))}</p>
        {!isEmpty && <SaveButtons contents={contents} noun="backup" onSaved={noteSaved} />}
        <p class="note" role="status">
          {status || 'A backup holds everything but the log and the undo steps.'}
        </p>
      </Card>
      {contents.unreadable.length > 0 && (
        <Rescue snapshot={snapshot} unreadable={contents.unreadable} />
      )}
    </>
  );
}

function Rescue({
  snapshot,
  unreadable,
}: {
  snapshot: Snapshot;
  unreadable: readonly Unreadable[];
}): VNode {
  const labelOf = ({ kind, id, raw }: Unreadable): string => {
    const isCondition = kind === 'conditions';
    const name = nameIn(isCondition ? snapshot.characters.get(id) : raw) || id;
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
            <Button
              onClick={() => run({ type: 'discardUnreadable', kind: record.kind, id: record.id })}
            >
              Discard
            </Button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
