import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../../scripts/chromium.js';
import { test as base, expect, newPhone } from './phone';
import { figure, tap } from './taps';

const SIDE = 720;

/** Every record, as it is stored. */
export const stored = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await done(indexedDB.open('firefight'));
    const names = [...db.objectStoreNames].filter((name) => name !== 'preferences');
    const records = await Promise.all(
      names.map((name) => done(db.transaction(name).objectStore(name).getAll())),
    );
    db.close();
    return records.flat();
  });

/** Taps a button that makes a link, and reads the link. */
export async function linkFrom(page: Page, button: string) {
  await tap(page, button);
  await expect(figure(page, 'Link')).toHaveValue(/#\/l\/2/);
  return figure(page, 'Link').inputValue();
}

/** The QR code as it is on the screen, in the grey levels that a camera would see. */
export async function photograph(page: Page) {
  const png = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const greys = await page.evaluate(
    async ([source, side]) => {
      const picture = Object.assign(new Image(), { src: source });
      await picture.decode();
      const context = new OffscreenCanvas(side, side).getContext('2d');
      context.fillStyle = '#333';
      context.fillRect(0, 0, side, side);
      // Held by hand: a little askew, and short of filling the picture.
      context.rotate(0.05);
      context.drawImage(picture, side * 0.1, side * 0.05, side * 0.85, side * 0.85);
      const { data } = context.getImageData(0, 0, side, side);
      return btoa(
        Array.from({ length: side * side }, (_, at) => String.fromCharCode(data[at * 4])).join(''),
      );
    },
    [`data:image/png;base64,${png.toString('base64')}`, SIDE],
  );
  return Buffer.from(greys, 'base64');
}

/** A phone whose camera sees, in turn, the photographs that it is pointed at. */
async function cameraPhone() {
  const folder = await mkdtemp(join(tmpdir(), 'firefight-camera-'));
  const film = join(folder, 'camera.y4m');
  const browser = await chromium.launch({
    ...launchOptions,
    args: [
      ...(launchOptions.args ?? []),
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-video-capture=${film}`,
    ],
  });
  const colourless = Buffer.alloc((SIDE * SIDE) / 2, 128);
  return {
    page: await newPhone(browser),
    pointAt: (photographs: Buffer[]) =>
      writeFile(film, [
        `YUV4MPEG2 W${SIDE} H${SIDE} F2:1 Ip A1:1 C420jpeg\n`,
        ...photographs.flatMap((greys) => ['FRAME\n', greys, colourless]),
      ]),
    async close() {
      await browser.close();
      await rm(folder, { recursive: true });
    },
  };
}

export const test = base.extend({
  camera: async ({ watched: _ }, use) => {
    const camera = await cameraPhone();
    await use(camera);
    await camera.close();
  },
});
