import { test } from '@playwright/test';
import { offlineReady } from '../browser/support/phone';
import { openSample } from '../browser/support/taps';
import { hostApp, hostEmptyPage } from './hosts';
import { ratio, sampleBoth, timeStart } from './measure';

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
      () => timeStart(context, app.url, { isCold }),
      () => timeStart(context, empty.url, { isCold }),
    );
    console.log(`To a usable Play screen, beside the empty page: ${ratio(ours, theirs)}`);
    await context.close();
    if (isCold) await Promise.all([app.stop(), empty.stop()]);
  });
}
