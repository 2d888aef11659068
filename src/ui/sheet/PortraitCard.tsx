import type { VNode } from 'preact';
import { portraitOf } from '../../game/snapshot';
import { refuse } from '../app/notices';
import { useSnapshot } from '../app/phone';
import { run } from '../app/run';
import { Button } from '../parts/Button';

const MAX_MEGABYTES = 25;
const SIDE = 256;
/** At this, even pure noise fits in a stored portrait. */
const QUALITY = 0.8;
/** What shows through a picture's clear parts, since a JPEG has none. */
const BACKDROP = '#8b97ab';

export function PortraitCard({ id }: { id: string }): VNode {
  const portrait = portraitOf(useSnapshot(), id);

  const take = async (file: File): Promise<void> => {
    if (file.size > MAX_MEGABYTES * 2 ** 20) {
      refuse(`${file.name} is past ${MAX_MEGABYTES} MB. Choose a smaller picture.`);
      return;
    }
    const picture = await createImageBitmap(file).catch(() => undefined);
    if (picture) run({ type: 'setPortrait', id, image: scaledDown(picture) });
    else refuse(`${file.name} is not a picture that this browser reads. Try a JPEG or a PNG.`);
  };
  return (
    <div class="card portrait">
      {portrait && <img src={portrait} alt="Portrait" />}
      <div class="buttons adding">
        <label class="button">
          {portrait ? 'Change the portrait' : 'Choose a portrait'}
          <input
            type="file"
            accept="image/*"
            onChange={({ currentTarget: input }) => {
              if (input.files?.[0]) take(input.files[0]);
              // Lets the same file be chosen again.
              input.value = '';
            }}
          />
        </label>
        {portrait && (
          <Button onClick={() => run({ type: 'setPortrait', id })}>Remove the portrait</Button>
        )}
      </div>
    </div>
  );
}

/** A square of it, as a data URL. Drawing it anew also drops where and when a photo was taken. */
function scaledDown(picture: ImageBitmap): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const side = Math.min(picture.width, picture.height);
  const left = (picture.width - side) / 2;
  // The face of a tall picture is nearer its top.
  const top = (picture.height - side) / 4;
  pen.fillStyle = BACKDROP;
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, left, top, side, side, 0, 0, SIDE, SIDE);
  picture.close();
  return canvas.toDataURL('image/jpeg', QUALITY);
}
