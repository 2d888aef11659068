import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Contents } from '../../exchange/backup/contents';
import { writeBackup } from '../../exchange/backup/format';
import { logCount } from '../../exchange/backup/log';
import { MAX_BYTES, MAX_MEGABYTES } from '../../exchange/import/documents';
import { refuse } from '../app/notices';
import { installed, isIos } from '../device/install';
import { Button } from '../parts/Button';
import { downloadFile } from './download';

interface Props {
  contents: Contents;
  /** Ends the buttons' names: "backup" gives "Download backup". */
  noun: string;
  /** Not called for a file that may not exist. */
  onSaved?: (file: File) => void;
  /** Some of it is still being read. A browser shares only straight after a tap, so the tap waits. */
  isPending?: boolean;
}

interface Made {
  file: File;
  leftOut: number;
}

export function SaveButtons({ contents, noun, onSaved, isPending = false }: Props): VNode {
  // An app that is installed on an iPhone may save nothing from a download, and is not told.
  const trustsDownloads = !(isIos() && installed.value);
  const [isInDoubt, setInDoubt] = useState(false);

  const handedOver = ({ file, leftOut }: Made, isSure: boolean): void => {
    setInDoubt(!isSure);
    if (isSure) onSaved?.(file);
    if (file.size > MAX_BYTES) {
      refuse(
        `This file is past the ${MAX_MEGABYTES} MB that can be restored. Remove what you no longer need, and save again.`,
      );
    } else if (leftOut > 0) {
      refuse(`The file is full, so it leaves out the oldest ${logCount(leftOut)}.`);
    }
  };
  const download = (): void => {
    const made = fileOf(contents, 'json', 'application/json');
    downloadFile(made.file);
    handedOver(made, trustsDownloads);
  };
  const share = (): void => {
    // Chromium's share sheet refuses a .json.
    const made = fileOf(contents, 'txt', 'text/plain');
    navigator.share({ files: [made.file] }).then(() => handedOver(made, true), reportUnshared);
  };
  return (
    <>
      <div class="buttons">
        {canShareFiles() && (
          <Button
            look={trustsDownloads ? undefined : 'primary'}
            disabled={isPending}
            onClick={share}
          >
            Share {noun}
          </Button>
        )}
        <Button
          look={trustsDownloads ? 'primary' : undefined}
          disabled={isPending}
          onClick={download}
        >
          Download {noun}
        </Button>
      </div>
      {isInDoubt && (
        <p class="alert" role="alert">
          In an installed app, a download may save nothing. To be sure, tap Share {noun}, then Save
          to Files.
        </p>
      )}
    </>
  );
}

function fileOf(contents: Contents, extension: string, type: string): Made {
  const now = new Date();
  const title = contents.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  );
  const name = `${['firefight', ...title, ...day].join('-')}.${extension}`;
  const { text, leftOut } = writeBackup(contents, now.getTime());
  return { file: new File([text], name, { type }), leftOut };
}

function canShareFiles(): boolean {
  return navigator.canShare?.({ files: [new File([], 'a.txt', { type: 'text/plain' })] }) ?? false;
}

function reportUnshared(error: Error): void {
  if (error.name !== 'AbortError') refuse('The file could not be shared. Download it instead.');
}
