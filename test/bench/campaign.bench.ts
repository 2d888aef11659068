import { test } from '@playwright/test';
import { offlineReady } from '../browser/support/phone';
import {
  button,
  clickDeliberately,
  figure,
  neverFumble,
  openSample,
  openTab,
  tap,
} from '../browser/support/taps';
import { hostApp } from './hosts';
import { FIRST_TAPS, ratio, sampleBoth, startRatios, timeStart, timeTap } from './measure';

/** The sample character in a running fight of 60, among 200 characters and 50,000 log entries. */
async function playForAYear(page) {
  await tap(page, 'Attack', 7);
  await openTab(page, 'Fight');
  await tap(page, 'Sample fight', 'Add combatants');
  await figure(page, 'How many').fill('47');
  await tap(page, '+ Ganger × 47', 'Done 60 combatants so far', 'Roll for NPCs');
  await openTab(page, 'Play');
  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const db = await done(indexedDB.open('firefight'));
    const names = ['characters', 'log', 'phone'];
    const transaction = db.transaction(names, 'readwrite');
    const [characters, log, phone] = names.map((name) => transaction.objectStore(name));
    const players = (await done(characters.getAll())).filter(({ kind }) => kind === 'player');
    for (let count = players.length; count < 200; count++)
      characters.add({ ...players[0], id: `extra-${count}`, name: `Extra ${count}` });
    const attack = (await done(log.getAll())).find(({ shot }) => shot);
    const own = await done(phone.get('this'));
    for (let count = 0; count < 50_000; count++) log.put({ ...attack, seq: ++own.seq });
    phone.put(own, 'this');
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    db.close();
  });
}

test('a year-long campaign, beside a new install', async ({ browser }) => {
  const app = await hostApp();
  const [old, fresh] = [await browser.newContext(), await browser.newContext()];
  for (const context of [old, fresh]) {
    await clickDeliberately(context);
    const page = await context.newPage();
    await openSample(page, app.url);
    await offlineReady(page);
    if (context === old) await playForAYear(page);
    await page.close();
  }

  const starts = await sampleBoth(
    () => timeStart(old, app.url, FIRST_TAPS.play),
    () => timeStart(fresh, app.url, FIRST_TAPS.play),
  );
  console.log(`Start: ${startRatios(...starts)}`);

  const tappers = [];
  for (const context of [old, fresh]) {
    const page = await context.newPage();
    await page.goto(app.url);
    tappers.push(() => timeTap(button(page, 'Box 1'), '.content'));
  }
  console.log(`A box: ${ratio(...(await sampleBoth(...tappers)))}`);
  await Promise.all([old.close(), fresh.close(), app.stop()]);
});

test('memory over 1,000 actions', async ({ page }) => {
  await neverFumble(page.context());
  const app = await hostApp();
  await openSample(page, app.url);
  const session = await page.context().newCDPSession(page);
  const heapAfter = async (actions) => {
    await page.evaluate(async (count) => {
      const press = async (name) => {
        const find = () =>
          [...document.querySelectorAll('.route:not([hidden]) button')].find(
            (one) => (one.ariaLabel ?? one.textContent) === name,
          );
        while (!find()) await new Promise(requestAnimationFrame);
        find().click();
        await new Promise(requestAnimationFrame);
      };
      // Four actions: a shot, a reload, a box marked and a box cleared.
      for (let done = 0; done < count; done += 4) {
        for (const name of ['Attack', 'Roll for me', 'Reload', 'Box 1', 'Box 1']) await press(name);
      }
    }, actions);
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  const [early, late] = [await heapAfter(100), await heapAfter(900)];
  console.log(
    `Script heap: ${early.toFixed(1)} MB after 100 actions, ${late.toFixed(1)} MB after 1,000`,
  );
  await app.stop();
});
