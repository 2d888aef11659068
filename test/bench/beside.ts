// Stored taps, each beside a tap on the empty page.
import { test as base } from '@playwright/test';
import { button, tap } from '../browser/support/taps';
import { hostEmptyPage } from './hosts';
import { sampleBoth, spreadBeside, timeTap } from './measure';

export const test = base.extend({
  emptyPage: async ({ browser }, use) => {
    const [empty, context] = [await hostEmptyPage(), await browser.newContext()];
    const page = await context.newPage();
    await page.goto(empty.url);
    await use(page);
    await Promise.all([context.close(), empty.stop()]);
  },
});

/** Takes each sample in turn with a tap on the empty page, and undoes it. */
export async function report(label, page, emptyPage, timeOne) {
  const samples = await sampleBoth(
    async () => {
      const time = await timeOne();
      await tap(page, 'Undo');
      return time;
    },
    () => timeTap(button(emptyPage, 'Raise'), 'output'),
  );
  console.log(`  ${label}: ${spreadBeside(...samples)}`);
}
