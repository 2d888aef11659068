import { test } from '@playwright/test';
import { offlineReady } from '../browser/support/phone';
import { openSample } from '../browser/support/taps';
import { hostApp, hostEmptyPage } from './hosts';
import { FIRST_TAPS, sampleBoth, startRatios, timeStart } from './measure';

for (const isCold of [true, false]) {
  test(`${isCold ? 'cold' : 'offline'} start`, async ({ browser }) => {
    const [app, empty] = [await hostApp(), await hostEmptyPage()];
    const context = await browser.newContext({ serviceWorkers: isCold ? 'block' : 'allow' });
    const page = await context.newPage();
    await page.goto(empty.url);
    if (!isCold) await offlineReady(page);
    await openSample(page, app.url);
    if (!isCold) await offlineReady(page);
    await page.close();
    if (!isCold) await Promise.all([app.stop(), empty.stop()]);

    const [ours, theirs] = await sampleBoth(
      () => timeStart(context, app.url, { ...FIRST_TAPS.play, isCold }),
      () => timeStart(context, empty.url, { ...FIRST_TAPS.empty, isCold }),
    );
    console.log(startRatios(ours, theirs));
    await context.close();
    if (isCold) await Promise.all([app.stop(), empty.stop()]);
  });
}

test('a first visit', async ({ browser }) => {
  const [app, empty] = [await hostApp(), await hostEmptyPage()];
  const visit = async ({ url }, firstTap) => {
    const context = await browser.newContext({ serviceWorkers: 'block' });
    const times = await timeStart(context, url, { ...firstTap, isCold: true });
    await context.close();
    return times;
  };
  const [ours, theirs] = await sampleBoth(
    () => visit(app, FIRST_TAPS.welcome),
    () => visit(empty, FIRST_TAPS.empty),
  );
  console.log(startRatios(ours, theirs));
  await Promise.all([app.stop(), empty.stop()]);
});
