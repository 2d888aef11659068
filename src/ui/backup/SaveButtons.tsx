import type { VNode } from 'preact';
import { MAX_BYTES, MAX_MEGABYTES } from '../../exchange/import/documents';
import { type Snapshot, textOfSnapshot } from '../../store/backup';
import { refuse } from '../app/notices';
import { Button } from '../parts/Button';

interface Props {
  snapshot: Snapshot;
  /** Ends the buttons' names: "backup" gives "Download backup". */
  noun: string;
  onSaved?: (file: File) => void;
}

/** The browser may still be reading the file long after the tap, on an iPhone above all. */
const URL_LIFE = 60_000;

export function SaveButtons({ snapshot, noun, onSaved }: Props): VNode {
  const saved = (file: File): void => {
    onSaved?.(file);
    if (file.size > MAX_BYTES) {
      refuse(
        `This file is past the ${MAX_MEGABYTES} MB that can be restored. Remove what you no longer need, and save again.`,
      );
    }
  };
  const download = (): void => {
    const file = fileOf(snapshot, 'json', 'application/json');
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), URL_LIFE);
    saved(file);
  };
  const share = (): void => {
    // Chromium's share sheet refuses a .json.
    const file = fileOf(snapshot, 'txt', 'text/plain');
    navigator.share({ files: [file] }).then(() => saved(file), reportUnshared);
  };
  return (
    <div class="buttons">
      {canShareFiles() && <Button onClick={share}>Share {noun}</Button>}
      <Button look="primary" onClick={download}>
        Download {noun}
      </Button>
    </div>
  );
}

function fileOf(snapshot: Snapshot, extension: string, type: string): File {
  const now = new Date();
  const title = snapshot.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  );
  const name = `${['firefight', ...title, ...day].join('-')}.${extension}`;
  return new File([textOfSnapshot(snapshot, now.getTime())], name, { type });
}

function canShareFiles(): boolean {
  return navigator.canShare?.({ files: [new File([], 'a.txt', { type: 'text/plain' })] }) ?? false;
}

function reportUnshared(error: Error): void {
  if (error.name !== 'AbortError') refuse('The file could not be shared. Download it instead.');
}
