import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type BackupFile, readBackupText } from '../../exchange/backup/format';
import { refused } from '../../exchange/import/documents';
import { LISTS } from '../../game/log';
import { type Source, Sources } from '../import/Sources';
import { Card } from '../parts/Card';
import { Screen } from '../parts/Screen';
import { UndoButtons } from '../parts/UndoButtons';
import { RestoreScreen } from './RestoreScreen';
import { ThisPhone } from './ThisPhone';

export function BackupScreen(): VNode {
  const [backup, setBackup] = useState<BackupFile>();
  const [fault, setFault] = useState<string>();
  const [isRestored, setRestored] = useState(false);

  const open = ([source]: Source[]): void => {
    if (!source) return;
    const read = 'text' in source ? readBackupText(source.text) : refused(source.reason);
    setRestored(false);
    setBackup(read.type === 'backup' ? read : undefined);
    setFault(
      read.type === 'refused' ? `${source.name} cannot be restored. ${read.reason}` : undefined,
    );
  };
  const close = (restored: boolean): void => {
    setBackup(undefined);
    setRestored(restored);
  };

  if (backup) return <RestoreScreen backup={backup} onClose={close} />;
  return (
    <Screen title="Back up" corner={<UndoButtons of={LISTS.files} />}>
      {isRestored && (
        <p class="card row" role="status">
          <span>The backup is restored.</span>
          <a class="button" href="#/characters">
            Characters
          </a>
        </p>
      )}
      <ThisPhone />
      <Card title="Restore" note="You see what would change first">
        {fault && (
          <p class="alert" role="alert">
            {fault} Nothing was changed.
          </p>
        )}
        <Sources label="Backup file" onSources={open} />
      </Card>
    </Screen>
  );
}
