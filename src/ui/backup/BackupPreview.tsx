import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { countsOf, nounFor } from '../../exchange/backup/contents';
import type { BackupFile } from '../../exchange/backup/format';
import { logCount } from '../../exchange/backup/log';
import { type Answers, type Bundle, isShown, type Keep, keepOf } from '../../game/bundles';
import { unknownAmong } from '../../store/whole-log';
import { useRead } from '../app/phone';
import { Lines } from '../import/Lines';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Choices } from '../parts/Choices';

interface Props {
  backup: BackupFile;
  bundles: Bundle[];
  /** Told how many of its log's entries are new here. */
  onNewEntries?: (count: number) => void;
  answers: Answers;
  onAnswers: (answers: Answers) => void;
}

const STANDINGS: Record<Bundle['standing'], string> = {
  new: 'not on this phone',
  same: 'already here, and the same',
  newer: 'the file’s is newer',
  older: 'this phone’s is newer',
  diverged: 'changed both here and in the file',
  unreadable: 'this phone’s cannot be read',
};

const KEEPS: { id: Keep; label: string }[] = [
  { id: 'mine', label: 'Keep mine' },
  { id: 'theirs', label: 'Replace' },
  { id: 'both', label: 'Keep both' },
];

export function BackupPreview(props: Props): VNode | null {
  const { backup, onNewEntries } = props;
  const newEntries = useRead((db) => unknownAmong(db.log, backup.log ?? []), backup.log)?.length;
  useEffect(() => {
    if (newEntries !== undefined) onNewEntries?.(newEntries);
  }, [newEntries]);
  if (newEntries === undefined) return null;

  const bundles = props.bundles.filter(isShown);
  const isWhole = backup.firefight === 'backup';
  const isAsked = ({ standing, kind }: Bundle): boolean =>
    standing === 'same' ? !isWhole && kind === 'characters' : standing !== 'new';
  const added = bundles.filter(({ standing }) => standing === 'new');
  const same = bundles.filter((bundle) => bundle.standing === 'same' && !isAsked(bundle));
  const names = added.filter(({ kind }) => kind === 'characters').map(({ name }) => name);
  const news = [countsOf(added), newEntries > 0 && logCount(newEntries)].filter(Boolean).join(', ');
  const made = new Date(backup.made).toLocaleString([], {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <>
      {backup.damaged.length > 0 && (
        <div class="alert stack" role="alert">
          <Lines title="This file is damaged. These are left out" lines={backup.damaged} />
        </div>
      )}
      <Card title={isWhole ? 'Firefight backup' : 'Firefight character'} note={made}>
        <p>{news ? `New here: ${news}.` : 'Nothing in it is new here.'}</p>
        {names.length > 0 && (
          <p class="note">{names.map((name) => name || 'Unnamed').join(', ')}</p>
        )}
        {same.length > 0 && <p>Already here, and the same: {countsOf(same)}.</p>}
        <Lines title="Unreadable when it was saved, and left out" lines={backup.unreadable} />
      </Card>
      {bundles.some(isAsked) && <Questions {...props} bundles={bundles.filter(isAsked)} />}
    </>
  );
}

function Questions({ bundles, answers, onAnswers }: Props): VNode {
  const answerAll = (keep: Keep): void =>
    onAnswers(Object.fromEntries(bundles.map(({ key }) => [key, keep])));
  return (
    <Card title="Also on this phone" note="Yours stays unless you replace it">
      {bundles.map((bundle) => (
        <Choices
          key={bundle.key}
          label={`${bundle.name || 'Unnamed'} (${nounFor(bundle.kind)}): ${STANDINGS[bundle.standing]}`}
          titled
          choices={KEEPS.filter(({ id }) => id !== 'both' || bundle.kind === 'characters')}
          value={keepOf(bundle, answers)}
          onChange={(keep) => onAnswers({ ...answers, [bundle.key]: keep })}
        />
      ))}
      {bundles.length > 1 && (
        <div class="buttons">
          <Button onClick={() => answerAll('mine')}>Keep all mine</Button>
          <Button onClick={() => answerAll('theirs')}>Replace all</Button>
        </div>
      )}
    </Card>
  );
}
