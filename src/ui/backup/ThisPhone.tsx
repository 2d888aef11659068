import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { countsOf, nounFor, wholePhone } from '../../exchange/backup/contents';
import { entriesIn, logCount, type Page } from '../../exchange/backup/log';
import { clipped, nameIn } from '../../exchange/import/loose';
import { bundlesOf } from '../../game/bundles';
import type { Snapshot, Unreadable } from '../../game/snapshot';
import { newStamp } from '../../store/random';
import { packedLog } from '../../store/whole-log';
import { showCommitted, store, useSnapshot, useSnapshotWith } from '../app/phone';
import { run } from '../app/run';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { backupAge } from './age';
import { SaveButtons } from './SaveButtons';

const NOTES = {
  reading: 'Reading the log…',
  read: 'A backup holds all of it, but not the undo steps.',
  failed: 'The log cannot be read, so a backup holds all but that and the undo steps.',
  lost: 'Storage cannot be read, so a backup holds all but the armoury, the log and the undo steps.',
};

const HOLDS_KEYS =
  'It also holds the keys to your seat or your table. Whoever has the file can play as you.';

/** What is stored here, the way to save it, and what can no longer be read. */
export function ThisPhone(): VNode | null {
  const [status, setStatus] = useState('');
  const log = usePackedLog();
  const inMemory = useSnapshot();
  const whole = useSnapshotWith({ armoury: true });
  // With the connection to storage lost, what is in memory can still be saved.
  const snapshot = whole ?? (log === 'failed' ? inMemory : undefined);
  const contents = useMemo(() => snapshot && wholePhone(snapshot), [snapshot]);
  if (!snapshot || !contents) return null;

  const noteSaved = ({ name }: File): void => {
    setStatus(`Made ${name}. Keep it somewhere other than this phone.`);
    // A phone that can no longer write still makes backups, and need not be told to retry this.
    store
      .commit({ type: 'noteBackup', ...newStamp() })
      .then(showCommitted, () =>
        setStatus(`Made ${name}, and it is whole. This phone could not store the date.`),
      );
  };
  const pages = Array.isArray(log) ? log : [];
  const isEmpty = contents.records.length + contents.unreadable.length + pages.length === 0;
  const counts = [countsOf(bundlesOf(contents.records)), pages[0] && logCount(entriesIn(pages))];
  return (
    <>
      <Card title="This phone" note={backupAge(snapshot.phone.backedUp)}>
        <p>{isEmpty ? 'Nothing is stored here yet.' : counts.filter(Boolean).join(', ')}</p>
        {!isEmpty && (
          <SaveButtons
            contents={{ ...contents, log: pages }}
            noun="backup"
            isPending={log === 'reading'}
            onSaved={noteSaved}
          />
        )}
        <p class="note" role="status">
          {status || (whole ? NOTES[Array.isArray(log) ? 'read' : log] : NOTES.lost)}
        </p>
        {snapshot.keys.size > 0 && <p class="note">{HOLDS_KEYS}</p>}
      </Card>
      {contents.unreadable.length > 0 && (
        <Rescue snapshot={snapshot} unreadable={contents.unreadable} />
      )}
    </>
  );
}

/** Only a command that has an undo step changes the log. */
function usePackedLog(): Page[] | 'reading' | 'failed' {
  const [log, setLog] = useState<Page[] | 'reading' | 'failed'>('reading');
  useLayoutEffect(() => {
    let isCurrent = true;
    setLog('reading');
    packedLog(store.db.log)
      .catch(() => 'failed' as const)
      .then((read) => isCurrent && setLog(read));
    return () => {
      isCurrent = false;
    };
  }, [useSnapshot().steps]);
  return log;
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
