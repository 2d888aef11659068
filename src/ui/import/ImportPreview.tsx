import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { sheetOf } from '../../exchange/import/arrival';
import { type Batch, isEmpty } from '../../exchange/import/batch';
import { type Picks, withoutLosers } from '../../exchange/import/rivals';
import { newAmong } from '../../game/armoury';
import { type Answers, compare } from '../../game/bundles';
import { type Intake, type NewcomerKind, nameKey, namesakes } from '../../game/commands/import';
import { counted } from '../../rules/core/numbers';
import { refuse } from '../app/notices';
import { useSnapshotWith } from '../app/phone';
import { replaceWith } from '../app/route';
import { run } from '../app/run';
import { useTable } from '../app/useTable';
import { BackupPreview } from '../backup/BackupPreview';
import { keepStorage } from '../device/install';
import { Button } from '../parts/Button';
import { Choices } from '../parts/Choices';
import { ConfirmButton } from '../parts/ConfirmButton';
import { Screen } from '../parts/Screen';
import { ArrivalCard, type Decision } from './ArrivalCard';
import { ItemsCard } from './ItemsCard';
import { RivalsCard } from './RivalsCard';

const KINDS: { id: NewcomerKind; label: string }[] = [
  { id: 'player', label: 'To play' },
  { id: 'template', label: 'As NPC template' },
];

interface Props {
  batch: Batch;
  above: ComponentChildren;
  onCancel: () => void;
  children: ComponentChildren;
}

export function ImportPreview({ batch, above, onCancel, children }: Props): VNode | null {
  const [kind, setKind] = useState<NewcomerKind>('player');
  const [decisions, setDecisions] = useState<Decision[]>([]);
  const [answers, setAnswers] = useState<Record<number, Answers>>({});
  const [isAdding, setAdding] = useState(false);
  const [picks, setPicks] = useState<Picks>({});
  const [{ damage }] = useTable();
  const snapshot = useSnapshotWith({ armoury: true });
  const backups = withoutLosers(batch.backups, batch.rivalries, picks);
  const phone = useMemo(
    () =>
      snapshot && {
        player: namesakes(snapshot, 'player'),
        template: namesakes(snapshot, 'template'),
        newItems: newAmong(batch.items, snapshot.armoury.values()),
        bundles: backups.map((backup) => compare(backup, snapshot)),
      },
    [snapshot, batch, picks],
  );
  if (!phone) return null;

  const people = batch.characters.map((arrival, index) => {
    const isCyberpunk = arrival.sheet.family === 'cyberpunk';
    const namesake = isCyberpunk ? phone[kind].get(nameKey(arrival)) : undefined;
    const decision = decisions[index] ?? { stats: {}, replace: false };
    return { arrival, namesake, decision, sheet: sheetOf(arrival, decision.stats) };
  });
  // Of two in the batch with one name, only one can replace the phone's character.
  const decide = (index: number, decision: Decision): void => {
    const claimed = decision.replace && people[index]?.namesake;
    const others = people.map((other) =>
      other.namesake === claimed ? { ...other.decision, replace: false } : other.decision,
    );
    setDecisions(others.with(index, decision));
  };
  // An answer was given about one copy, and must not pass to another.
  const pick = (next: Picks): void => {
    setPicks(next);
    setAnswers({});
  };
  const files = backups.map((backup, index) => ({ backup, answers: answers[index] ?? {} }));
  const intake: Intake = {
    kind,
    newcomers: people.flatMap(({ arrival: { name, condition }, sheet, namesake, decision }) =>
      sheet
        ? [{ name, sheet, condition, replaces: decision.replace ? namesake?.id : undefined }]
        : [],
    ),
    items: phone.newItems,
    backups: files,
    damage,
  };
  const waiting = people.length - intake.newcomers.length;
  const isAnything = intake.newcomers.length + intake.items.length + intake.backups.length > 0;

  const add = async (): Promise<void> => {
    if (isEmpty(batch)) return refuse('Nothing has been read yet. Match the columns first.');
    if (!isAnything) {
      return refuse(waiting > 0 ? 'Enter the blank stats first.' : 'All of it is here already.');
    }
    setAdding(true);
    keepStorage();
    if (!(await run({ type: 'takeIn', ...intake }, () => replaceWith(destinationOf(intake)))))
      setAdding(false);
  };
  const dock = (
    <>
      {waiting > 0 && isAnything && (
        <p class="note">Without their stats, {counted(waiting, 'character')} will be left out.</p>
      )}
      <div class="buttons main">
        <Button onClick={onCancel}>Cancel</Button>
        <ConfirmButton look="primary" disabled={isAdding} onClick={add}>
          Add
        </ConfirmButton>
      </div>
    </>
  );
  return (
    <Screen title="Import" subtitle="A preview: nothing has changed yet" dock={dock}>
      {above}
      {people.length > 0 && (
        <Choices label="Purpose" choices={KINDS} value={kind} onChange={setKind} />
      )}
      {people.map((person, index) => (
        <ArrivalCard
          key={index}
          {...person}
          isAlone={people.length === 1}
          onDecision={(decision) => decide(index, decision)}
        />
      ))}
      <ItemsCard batch={batch} newItems={phone.newItems} />
      <RivalsCard batch={batch} picks={picks} onPicks={pick} />
      {files.map((file, index) => (
        <BackupPreview
          key={index}
          {...file}
          bundles={phone.bundles[index] ?? []}
          onAnswers={(given) => setAnswers({ ...answers, [index]: given })}
        />
      ))}
      {children}
    </Screen>
  );
}

function destinationOf({ kind, newcomers, backups }: Intake): string {
  if (newcomers.length > 0) return kind === 'player' ? 'play' : 'characters';
  return backups.length > 0 ? 'play' : 'armoury';
}
