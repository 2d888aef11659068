import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { BackupFile } from '../../exchange/backup/format';
import { type Answers, compare, keepOf } from '../../game/bundles';
import { useSnapshotWith } from '../app/phone';
import { run } from '../app/run';
import { keepStorage } from '../device/install';
import { Button } from '../parts/Button';
import { Screen } from '../parts/Screen';
import { BackupPreview } from './BackupPreview';

interface Props {
  backup: BackupFile;
  onClose: (restored: boolean) => void;
}

export function RestoreScreen({ backup, onClose }: Props): VNode {
  const snapshot = useSnapshotWith({ armoury: true });
  const bundles = useMemo(() => snapshot && compare(backup, snapshot), [backup, snapshot]);
  const [answers, setAnswers] = useState<Answers>({});
  const [isStoring, setStoring] = useState(false);
  /** Undefined until the preview is on show. */
  const [newEntries, setNewEntries] = useState<number>();

  const takesAny = bundles?.some((bundle) => keepOf(bundle, answers) !== 'mine');
  const changes = newEntries !== undefined && (newEntries > 0 || takesAny);
  const confirm = async (): Promise<void> => {
    setStoring(true);
    keepStorage();
    await run({ type: 'restore', backup, answers }, () => onClose(true));
    setStoring(false);
  };
  const dock = (
    <div class="buttons main">
      <Button disabled={isStoring} onClick={() => onClose(false)}>
        Cancel
      </Button>
      <Button look="primary" disabled={!changes || isStoring} onClick={confirm}>
        {isStoring ? 'Restoring…' : 'Restore'}
      </Button>
    </div>
  );
  return (
    <Screen title="Restore" subtitle="Nothing has changed yet" dock={dock}>
      {bundles && (
        <BackupPreview
          backup={backup}
          bundles={bundles}
          onNewEntries={setNewEntries}
          answers={answers}
          onAnswers={setAnswers}
        />
      )}
    </Screen>
  );
}
