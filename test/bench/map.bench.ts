import { expect } from '@playwright/test';
import { openSampleMap } from '../browser/support/hex-map';
import { button, clickDeliberately, figure, tap } from '../browser/support/taps';
import { seededDie } from '../support/seeded';
import { report, test } from './beside';
import { hostApp } from './hosts';
import { sample, slowDown, spreadOf, timeTap } from './measure';

const SIDE = 40;
const TERRAIN = '..............~~#24=';

/** Doubles the sample fight to 26, all with MA 10, in the middle of a large mixed map. */
async function enlarge(page) {
  const die = seededDie(1);
  const ground = Array.from({ length: SIDE ** 2 }, () => TERRAIN[die(TERRAIN.length) - 1]);
  await page.evaluate(
    async ([marks, side]) => {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener('success', () => resolve(request.result)),
        );
      const db = await done(indexedDB.open('firefight'));
      const names = ['encounters', 'characters', 'conditions'];
      const transaction = db.transaction(names, 'readwrite');
      const [encounters, characters, conditions] = names.map((name) =>
        transaction.objectStore(name),
      );
      const [encounter] = await done(encounters.getAll());
      for (const character of await done(characters.getAll())) {
        const id = `${character.id}-twin`;
        character.sheet.stats.MA = 10;
        characters.put(character);
        characters.put({ ...character, id, name: `${character.name} twin` });
        conditions.put({ ...(await done(conditions.get(character.id))), id });
        encounter.seats.push({ id, hidden: false, due: false, place: {} });
      }
      const tokens = {};
      for (const [index, { id }] of encounter.seats.entries()) {
        tokens[id] = { hex: (17 + Math.floor(index / 6)) * side + 15 + (index % 6) * 2, facing: 0 };
        marks[tokens[id].hex] = '.';
      }
      const map = {
        name: 'Large',
        width: side,
        height: side,
        ground: marks.join(''),
        levels: '',
        tokens,
      };
      await done(encounters.put({ ...encounter, map }));
      db.close();
    },
    [ground, SIDE],
  );
  await page.reload();
  await expect(page.locator('.map-token')).toHaveCount(26);
}

async function timeReach(page) {
  const times = [];
  await tap(page, 'Find');
  await sample(async (run) => {
    await figure(page, 'Token').selectOption({ index: 1 + (run % 25) });
    if (!(await button(page, 'Select').isVisible())) return;
    await tap(page, 'Find');
    times.push(await timeTap(button(page, 'Select'), '.map-reach'));
    await tap(page, 'Find');
  });
  await tap(page, 'Find');
  return times;
}

/** Walks the cursor round the token until it is on a hex that can be reached. */
async function pickAStep(page) {
  for (const key of ['Down', 'Right', 'Up', 'Up', 'Left', 'Left', 'Down']) {
    await page.getByRole('application', { name: 'Map' }).press(`Arrow${key}`);
    if (await button(page, 'Move here').isVisible()) return;
  }
}

/** The time from each frame to the next, while a finger drags the map. */
async function timeFrames(page) {
  await slowDown(page);
  const frames = await page.evaluateHandle(() => {
    const times = [];
    const note = (time) => times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
    return times;
  });
  await page.mouse.move(300, 350);
  await page.mouse.down();
  await page.mouse.move(60, 150, { steps: 120 });
  await page.mouse.up();
  return frames.evaluate((times) => times.slice(1).map((time, index) => time - times[index]));
}

test('a 40 × 40 map with 26 tokens', async ({ browser }) => {
  const app = await hostApp();
  const context = await browser.newContext({ baseURL: app.url });
  await clickDeliberately(context);
  const page = await context.newPage();
  await openSampleMap(page);
  await enlarge(page);
  const [reach, frames] = [await timeReach(page), await timeFrames(page)];
  console.log(
    `Median / 95th percentile, ms: reach ${spreadOf(reach)}, a frame of panning ${spreadOf(frames)}`,
  );
  await Promise.all([context.close(), app.stop()]);
});

for (const damage of ['FNFF the Third', 'Classic FNFF']) {
  test(`a token's move under ${damage}`, async ({ browser, emptyPage }) => {
    const app = await hostApp();
    const context = await browser.newContext({ baseURL: app.url });
    await clickDeliberately(context);
    const page = await context.newPage();
    await openSampleMap(page, damage);
    await report('A move', page, emptyPage, async () => {
      await pickAStep(page);
      return timeTap(button(page, 'Move here'), '.map-bar');
    });
    await Promise.all([context.close(), app.stop()]);
  });
}
