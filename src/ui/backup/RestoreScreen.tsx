import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Backup } from '../../exchange/backup/format';
import { type Answers, compareWithPhone, keepOf, restore } from '../../store/restore';
import { run } from '../app/run';
import { useLive } from '../app/useLive';
import { keepStorage } from '../device/keepStorage';
import { Button } from '../parts/Button';
import { Screen } from '../parts/Screen';
import { BackupPreview } from './BackupPreview';

interface Props {
  backup: Backup;
  onClose: (restored: boolean) => void;
}

export function RestoreScreen({ backup, onClose }: Props): VNode | null {
  const bundles = useLive((reader) => compareWithPhone(reader, backup), backup);
  const [answers, setAnswers] = useState<Answers>({});
  if (!bundles) return null;

  const changes = bundles.some((bundle) => keepOf(bundle, answers) !== 'mine');
  const confirm = (): void => {
    run(restore(backup, answers), () => onClose(true));
    keepStorage();
  };
  const dock = (
    <div class="buttons main">
      <Button onClick={() => onClose(false)}>Cancel</Button>
      <Button look="primary" disabled={!changes} onClick={confirm}>
        Restore
      </Button>
    </div>
  );
  return (
    <Screen title="Restore" subtitle="Nothing has changed yet" dock={dock}>
      <BackupPreview backup={backup} bundles={bundles} answers={answers} onAnswers={setAnswers} />
    </Screen>
  );
}
