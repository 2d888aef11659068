import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Batch, batchOf, isEmpty } from '../../exchange/import/batch';
import { MAX_MEGABYTES } from '../../exchange/import/documents';
import { readTables } from '../../exchange/import/tables/read';
import { useSnapshotWith } from '../app/phone';
import { go } from '../app/route';
import { Card } from '../parts/Card';
import { Screen } from '../parts/Screen';
import { ColumnsCard } from './ColumnsCard';
import { takeHandedOver } from './handover';
import { ImportPreview } from './ImportPreview';
import { Lines } from './Lines';
import { type Read, readSource, type Source, Sources } from './Sources';

const ACCEPTED = [
  'Stat blocks as text, one or several: name, stats, skills, weapons, armour and cyberware',
  'Foundry VTT, Cyberpunk 2020: an exported actor or item, or a .db pack',
  'Cybersmily’s Datafort: a player’s save, an NPC template or a campaign character',
  'A table of weapons, armour or NPCs: CSV, cells from a spreadsheet, Markdown or a JSON list',
  'Firefight: a backup, a character file or a link',
];

interface Reading {
  /** So that its preview starts with none of the last one's answers. */
  number: number;
  files: Read[];
  batch: Batch;
}

export function ImportScreen(): VNode | null {
  const [reading, setReading] = useState<Reading | undefined>(() => {
    const files = takeHandedOver();
    return files && { number: 0, files, batch: batchOf(files) };
  });
  const snapshot = useSnapshotWith({ armoury: true });
  if (!snapshot) return null;

  const open = (sources: Source[]): void => {
    const files = sources.map((source) => readSource(source, snapshot));
    const [first] = files;
    if (files.length === 1 && first?.read.type === 'link') {
      go(`receive?${new URLSearchParams({ text: first.read.text })}`);
    } else {
      setReading((last) => ({ number: (last?.number ?? 0) + 1, files, batch: batchOf(files) }));
    }
  };

  const batch = reading?.batch;
  const faults = batch && batch.faults.length > 0 && (
    <div class="alert stack" role="alert">
      <Lines title="Not imported" lines={batch.faults} />
      <p>Import takes stat blocks, tables, Foundry VTT and Datafort files, and Firefight’s own.</p>
    </div>
  );
  const sources = <Sources label="Import file" multiple onSources={open} />;

  const columns = (reading?.files ?? []).flatMap(({ name, read }, file, all) => {
    const tables = (read.type === 'haul' && read.tables) || [];
    return tables.map((table, index) => (
      <ColumnsCard
        key={`${file} ${index}`}
        source={all.length > 1 ? name : undefined}
        table={table}
        onChange={(matched) => {
          const files = all.with(file, { name, read: readTables(tables.with(index, matched)) });
          setReading((last) => last && { ...last, files, batch: batchOf(files) });
        }}
      />
    ));
  });

  if (batch && (!isEmpty(batch) || columns.length > 0)) {
    return (
      <ImportPreview
        key={reading.number}
        batch={batch}
        above={[faults, columns]}
        onCancel={() => setReading(undefined)}
      >
        <Card title="Something else instead">{sources}</Card>
      </ImportPreview>
    );
  }
  return (
    <Screen title="Import" subtitle="You see a preview first">
      {faults}
      <Card title="Choose or drop files" note={`up to ${MAX_MEGABYTES} MB`}>
        {sources}
      </Card>
      <div class="card">
        <Lines title="What it reads" lines={ACCEPTED} />
      </div>
    </Screen>
  );
}
