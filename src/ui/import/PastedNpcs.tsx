import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Arrival, sheetOf } from '../../exchange/import/arrival';
import { type Batch, batchOf } from '../../exchange/import/batch';
import { nameOf } from '../../game/character';
import { MAX_SEATS } from '../../game/schemas';
import { readItem } from '../../rules/common/belongings';
import type { Sheet } from '../../rules/contracts/fighter';
import { counted } from '../../rules/core/numbers';
import { FAMILIES } from '../../rules/registry';
import { refuse } from '../app/notices';
import { useSnapshotWith } from '../app/phone';
import { run } from '../app/run';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { ConfirmButton } from '../parts/ConfirmButton';
import { NumberField } from '../parts/NumberField';
import { Switch } from '../parts/Switch';
import { ArrivalCard, type Decision } from './ArrivalCard';
import { openInImport } from './handover';
import { Lines } from './Lines';
import { type Read, readSource, Sources } from './Sources';

interface Props {
  encounterId: string;
  family: Sheet['family'];
  hidden: boolean;
  onClose: () => void;
}

const FOR_IMPORT =
  'No NPC was read from it. Import takes weapons, armour, other tables and backups.';

/** Stat blocks, or any file of characters, straight into an encounter. */
export function PastedNpcs(props: Props): VNode | null {
  const [files, setFiles] = useState<Read[]>([]);
  const batch = useMemo(() => batchOf(files), [files]);
  const snapshot = useSnapshotWith({ armoury: true });
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.scrollIntoView({ block: 'nearest' }), [batch, !snapshot]);
  if (!snapshot) return null;

  const suited = batch.characters.filter(({ sheet }) => sheet.family === props.family);
  const isForImport =
    batch.characters.length === 0 &&
    files.some(
      ({ read }) =>
        read.type === 'backup' || (read.type === 'haul' && (read.tables || read.items.length > 0)),
    );
  const faults = isForImport ? [FOR_IMPORT] : faultsOf(batch, props.family);
  return (
    <div class="stack" ref={top}>
      {faults.length > 0 && (
        <div class="alert stack" role="alert">
          <Lines title="Not added" lines={faults} />
          {isForImport && <Button onClick={() => openInImport(files)}>Open it in Import</Button>}
        </div>
      )}
      {suited.length > 0 ? (
        <Preview {...props} arrivals={suited} />
      ) : (
        <Card title="Stat blocks" note="one or several">
          <Sources
            label="Import file"
            multiple
            onSources={(sources) => setFiles(sources.map((source) => readSource(source, snapshot)))}
          />
          <Button onClick={props.onClose}>Cancel</Button>
        </Card>
      )}
    </div>
  );
}

function faultsOf({ characters, faults, remarks }: Batch, family: Props['family']): string[] {
  const strangers = characters
    .filter(({ sheet }) => sheet.family !== family)
    .map(
      (one) =>
        `${nameOf(one)} is for ${FAMILIES[one.sheet.family].name}, which this table does not play.`,
    );
  return [...faults, ...strangers, ...remarks.needed, ...remarks.leftOut];
}

function Preview({
  arrivals,
  encounterId,
  hidden,
  onClose,
}: Props & { arrivals: Batch['characters'] }): VNode {
  const [rows, setRows] = useState(() => arrivals.map(rowFor));
  const [isGroup, setGroup] = useState(false);
  const people = rows.map((row) => ({ ...row, sheet: sheetOf(row.arrival, row.decision.stats) }));
  const wanted = people.filter(({ count }) => count > 0);
  const total = wanted.reduce((sum, { count }) => sum + count, 0);

  const add = (): void => {
    const npcs = wanted.flatMap(({ arrival, sheet, count }) =>
      sheet ? { starter: { name: nameOf(arrival), sheet }, count } : [],
    );
    if (npcs.length < wanted.length) refuse('Enter the missing stats first, or set that NPC to 0.');
    else run({ type: 'seatNpcs', encounterId, hidden, isGroup, npcs }, onClose);
  };
  return (
    <>
      {/* Above a long preview, so that the screen's own Done is not taken for it. */}
      <div class="buttons main">
        <Button onClick={onClose}>Cancel</Button>
        <ConfirmButton look="primary" disabled={total === 0} onClick={add}>
          Add {counted(total, 'NPC')}
        </ConfirmButton>
      </div>
      {wanted.some(({ count }) => count > 1) && (
        <Switch label="Copies act as one group" on={isGroup} onChange={setGroup} />
      )}
      {people.map(({ count, ...person }, index) => (
        <ArrivalCard
          key={index}
          {...person}
          namesake={undefined}
          isAlone={people.length === 1}
          onDecision={(decision) => setRows(rows.with(index, { ...person, count, decision }))}
        >
          <NumberField
            label={`How many of ${nameOf(person.arrival)}`}
            value={count}
            min={0}
            max={MAX_SEATS}
            keypad
            onChange={(next) => setRows(rows.with(index, { ...person, count: next }))}
          />
        </ArrivalCard>
      ))}
    </>
  );
}

/** A block that is called "Ganger x3" starts at three. */
function rowFor<One extends Arrival>(
  arrival: One,
): { arrival: One; count: number; decision: Decision } {
  const { name, count } = readItem(arrival.name);
  const decision = { stats: {}, replace: false };
  return { arrival: { ...arrival, name }, count: Math.min(count, MAX_SEATS), decision };
}
