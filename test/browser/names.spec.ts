// Long names and large text: no word is split over two lines, and the fight stays on the screen.
import { expect, test } from './support/phone';
import { button, figure, openSample, openTab, tap } from './support/taps';

const LONG = 'Encounter beneath the Northside Interchange with Maximiliana and her bodyguards';
const UNBROKEN = 'W'.repeat(80);

/** Runs in the page. */
function splitWords() {
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  const split = [];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement.closest('.unseen, [hidden]')) continue;
    for (const { 0: word, index } of text.textContent.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1) split.push(word);
    }
  }
  return split;
}

async function expectWholeNames(page) {
  expect(await page.evaluate(splitWords)).toEqual([]);
  const { height } = await page.locator('header:visible').boundingBox();
  expect(height, 'the header’s height').toBeLessThan(740 / 3);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
}

test.use({ viewport: { width: 360, height: 740 } });

for (const [what, name, size] of [
  ['a short name', 'Encounter 2', '200%'],
  ['a long name', LONG, '100%'],
  ['a long name', LONG, '200%'],
  ['80 letters with no space', UNBROKEN, '200%'],
]) {
  test(`${what}, with text at ${size}`, async ({ page }) => {
    await openSample(page);
    await page.evaluate((to) => document.documentElement.style.setProperty('font-size', to), size);
    await openTab(page, 'Sheet');
    await figure(page, 'Name').fill(name);
    await openTab(page, 'Play');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expectWholeNames(page);
    await tap(page, /^Attack/);
    await expect(button(page, 'Roll for me')).toBeVisible();
    await expectWholeNames(page);

    await page.goto('./#/characters');
    await expect(button(page, `Manage ${name}`)).toBeVisible();
    await expectWholeNames(page);

    await openTab(page, 'Fight');
    await tap(page, 'New encounter');
    await figure(page, 'Encounter').fill(name);
    await tap(page, 'Add combatants');
    await expect(page.locator('header')).toContainText(name);
    await expectWholeNames(page);
    await tap(page, `+ ${name}`, /^Done/, /^Start/);
    await expect(figure(page, 'Turn')).toHaveText('1');
    await expect(page.locator('.seat')).toContainText(name);
    await expectWholeNames(page);
    await page.goto('./#/fights');
    await expect(button(page, `Delete ${name}`)).toBeVisible();
    await expectWholeNames(page);
  });
}
