import { expect, type Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export const figure = (page: Page, label: string) => page.getByLabel(label, { exact: true });

export const result = (page: Page) => page.getByRole('region', { name: 'Result' });

/** Taps buttons one after another. A number is a key of the pad, whatever its caption. */
export async function tap(page: Page, ...names: (string | number | RegExp)[]) {
  for (const name of names) {
    if (typeof name === 'number') {
      await page
        .locator('.request')
        .getByRole('button', { name: new RegExp(`^${name}( |$)`) })
        .click();
    } else {
      await button(page, name).click();
    }
  }
}

export const choose = (page: Page, name: string | RegExp) =>
  page.getByRole('radio', { name }).check();

export const openTab = (page: Page, name: string) =>
  page.getByRole('link', { name, exact: true }).click();

export async function openSample(page: Page, url = './') {
  await page.goto(url);
  await tap(page, 'Sample character');
  await expect(figure(page, 'Reaction')).toHaveText('8');
}

/** How many taps reach the page while `steps` runs. */
export async function tapsIn(page: Page, steps: () => Promise<unknown>) {
  const counter = await page.evaluateHandle(() => {
    const taps = { count: 0 };
    addEventListener('pointerdown', () => taps.count++, { capture: true });
    return taps;
  });
  await steps();
  return counter.evaluate(({ count }) => count);
}
