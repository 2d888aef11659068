import type { VNode } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { MAX_BYTES, MAX_MEGABYTES, refused, TOO_LARGE } from '../../exchange/import/documents';
import { type Recognised, recognise } from '../../exchange/import/recognise';
import type { Snapshot } from '../../game/snapshot';
import { refuse } from '../app/notices';
import { Button } from '../parts/Button';
import './import.css';

/** A file or a paste: its text, or why that could not be had. */
export type Source = { name: string } & ({ text: string } | { reason: string });

export type Read = { name: string; read: Recognised };

interface Props {
  /** Names the file input. */
  label: string;
  multiple?: boolean;
  onSources: (sources: Source[]) => void;
}

const PASTED = 'The pasted text';

/** The three ways in: choosing files, dropping them anywhere on the page, and pasting. */
export function Sources({ label, multiple, onSources }: Props): VNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);

  const takeFiles = async (files: File[]): Promise<void> => {
    const bytes = files.reduce((total, { size }) => (size > MAX_BYTES ? total : total + size), 0);
    if (bytes > MAX_BYTES) refuse(`Together these files are past ${MAX_MEGABYTES} MB. Take fewer.`);
    else if (files.length > 1 && !multiple) refuse('Take one file at a time here.');
    else if (files.length > 0) onSources(await Promise.all(files.map(sourceOf)));
  };
  const takeTransfer = (event: Event, transfer: DataTransfer | null): void => {
    if (!transfer) return;
    event.preventDefault();
    if (transfer.files.length > 0) takeFiles([...transfer.files]);
    else onSources([{ name: PASTED, text: transfer.getData('text') }]);
  };

  useEffect(() => {
    const stop = new AbortController();
    addEventListener('dragover', (event) => event.preventDefault(), stop);
    addEventListener('drop', (event) => takeTransfer(event, event.dataTransfer), stop);
    return () => stop.abort();
  });

  return (
    <>
      {/* No `accept`: an iPhone greys out the very files that are wanted. */}
      <label class="button file">
        {label}
        <input
          type="file"
          multiple={multiple}
          onChange={({ currentTarget: input }) => {
            takeFiles([...(input.files ?? [])]);
            // Lets the same file be chosen again.
            input.value = '';
          }}
        />
      </label>
      <div class="text">
        <label for={id}>Or paste its text</label>
        {/* A paste is read at once, without laying out megabytes of text. */}
        <textarea
          id={id}
          ref={box}
          rows={2}
          spellcheck={false}
          onPaste={(event) => takeTransfer(event, event.clipboardData)}
        />
      </div>
      <Button onClick={() => onSources([{ name: PASTED, text: box.current?.value ?? '' }])}>
        Read text
      </Button>
    </>
  );
}

export function readSource(source: Source, { armoury }: Snapshot): Read {
  const read = 'text' in source ? recognise(source.text, armoury.values()) : refused(source.reason);
  return { name: source.name, read };
}

async function sourceOf(file: File): Promise<Source> {
  const { name } = file;
  if (file.size > MAX_BYTES) return { name, reason: TOO_LARGE };
  return file.text().then(
    (text) => ({ name, text }),
    () => ({ name, reason: 'It could not be opened. Is it a folder, or still in the cloud?' }),
  );
}
