import { type BrowserContext, expect, type Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export const figure = (page: Page, label: string) => page.getByLabel(label, { exact: true });

export const result = (page: Page) => page.getByRole('region', { name: 'Result' });

/** A key of the pad that asks for a die or a number, whatever its caption. */
export const padKey = (page: Page, value: number) =>
  page.locator('.request').getByRole('button', { name: new RegExp(`^${value}( |$)`) });

/**
 * Playwright clicks faster than any player, and the app would take two of its clicks for a double
 * tap. So the mouse's presses are given no time, which is never near another. Touches keep theirs.
 */
export function clickDeliberately(context: BrowserContext) {
  return context.addInitScript(() => {
    const forgetTime = (event: PointerEvent) => {
      if (event.pointerType !== 'mouse') return;
      Object.defineProperty(event, 'timeStamp', { value: Number.NaN });
    };
    addEventListener('pointerdown', forgetTime, true);
  });
}

/**
 * A fumble can ask which ally is hit, or jam the gun, so a test that says Roll for me would fail now
 * and then. This rerolls the draws that a d10 shows as 1. A test that wants a fumble taps it.
 */
export function neverFumble(context: BrowserContext) {
  return context.addInitScript(() => {
    const draw = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => {
      do draw(array);
      while (array.length === 1 && array[0] % 10 === 0);
      return array;
    };
  });
}

/** Taps buttons one after another. A number is a key of the pad. */
export async function tap(page: Page, ...names: (string | number | RegExp)[]) {
  for (const name of names) {
    await (typeof name === 'number' ? padKey(page, name) : button(page, name)).click();
  }
}

export const choose = (page: Page, name: string | RegExp) =>
  page.getByRole('radio', { name }).check();

export const openTab = (page: Page, name: string) =>
  page.getByRole('link', { name, exact: true }).click();

/** A tab of the sheet, from any screen. */
export async function openPart(page: Page, name: string) {
  if (!page.url().includes('#/sheet')) await openTab(page, 'Sheet');
  await page.getByRole('tab', { name, exact: true }).click();
}

/** On the sheet, a skill that is in no list. It is left open, to be edited. */
export async function addSkill(page: Page, name: string) {
  await openPart(page, 'Skills');
  await tap(page, 'Add skills');
  await page.getByLabel('Find a skill, or type your own').fill(name);
  await tap(page, 'Add 1 skill', 'Set the rest later', new RegExp(`^${name} `));
}

export async function openSample(page: Page, url = './') {
  await page.goto(url);
  await tap(page, 'Sample character');
  await expect(figure(page, 'Reaction')).toHaveText('8');
}

/** The sample character, in Play, at a table with these rules and settings. */
export async function sitDown(page: Page, rules: string, ...settings: string[]) {
  await page.goto('./#/new');
  await choose(page, rules);
  await tap(page, 'Sample character');
  await expect(button(page, 'Take a hit')).toBeVisible();
  if (settings.length === 0) return;
  await page.goto('./#/table');
  for (const name of settings) {
    await page.getByRole('radio', { name }).click();
    await expect(page.getByRole('radio', { name })).toBeChecked();
  }
  await page.goto('./#/play');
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
