import type { Locator, Page } from '@playwright/test';
import { openSampleMap, readout } from './support/hex-map';
import { expect, expectAccessible, test } from './support/phone';
import { button, choose, figure, openSample, openTab, result, tap, tapsIn } from './support/taps';

const acting = (page: Page) => page.locator('.seat.now');
/** The turn, the count and whose go it is. */
const standing = (page: Page) => page.locator('header .note', { has: figure(page, 'Turn') });
const WHOLLY = { ratio: 0.99 };

/** Two gangers with their initiative rolled, and Vesper, who has yet to roll. */
async function startAlley(page: Page) {
  await openSample(page);
  await openTab(page, 'Fight');
  await tap(page, 'New encounter', 'Add combatants', 'Raise How many', '+ Ganger × 2', '+ Vesper');
  await tap(page, 'Done 3 combatants so far', 'Start', 'Roll for NPCs');
  await expect(result(page)).toContainText('Rolled for NPCs');
}

/** Vesper acts on 17, 10 and 3, and spends those that come before a ganger's. */
async function playToGanger(page: Page) {
  await tap(page, 'Vesper initiative', 4);
  await expect(standing(page)).toContainText('segment');
  while (!(await figure(page, 'Acting now').textContent()).startsWith('Ganger')) {
    const before = await standing(page).textContent();
    await tap(page, 'Next');
    await expect(standing(page)).not.toHaveText(before);
  }
}

async function expectLeftToRight(...things: Locator[]) {
  let edge = 0;
  for (const thing of things) {
    await expect(thing).toBeInViewport(WHOLLY);
    const { x, width } = await thing.boundingBox();
    expect(x, `where ${thing} starts`).toBeGreaterThanOrEqual(edge);
    edge = x + width;
  }
}

test.describe('on a laptop', () => {
  test.use({ viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false });

  test('the map opens fitted, takes the mouse, and stays in view during an attack', async ({
    page,
  }) => {
    await openSampleMap(page);
    await openTab(page, 'Fight');
    const map = page.locator('.map-frame');
    const tokens = page.locator('.map-token');
    const expectFitted = async () => {
      await expect(tokens).toHaveCount(13);
      for (const token of await tokens.all()) await expect(token).toBeInViewport(WHOLLY);
    };
    await expectFitted();
    await expectLeftToRight(acting(page).first(), map, page.locator('.acting .numbers'));
    await expectAccessible(page);

    const sheet = () => page.locator('.map-sheet').boundingBox();
    const opened = await sheet();
    await map.hover();
    await page.mouse.wheel(0, -400);
    await expect.poll(async () => (await sheet()).width).toBeCloseTo(opened.width * 2, 0);
    const zoomed = await sheet();
    await page.mouse.down();
    await page.mouse.move(640, 500);
    await page.mouse.up();
    expect((await sheet()).y).toBeGreaterThan(zoomed.y);
    await page.keyboard.press('f');
    await expectFitted();

    const { x, y, width, height } = await tokens.last().boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await expect(readout(page)).toContainText('Boss');
    await page.locator('.acting .arm').first().click();
    await expectLeftToRight(map, button(page, 'Close'));
    await expectFitted();
    await expectAccessible(page);
  });

  test('the keys run a fight, and leave typing alone', async ({ page }) => {
    const { keyboard } = page;
    await startAlley(page);
    await playToGanger(page);
    const beforeNext = await standing(page).textContent();
    await keyboard.press('n');
    await expect(standing(page)).not.toHaveText(beforeNext);
    for (const chord of ['Control+z', 'Meta+z']) {
      await keyboard.press(chord);
      await expect(standing(page)).toHaveText(beforeNext);
      await keyboard.press('Control+Shift+z');
      await expect(standing(page)).not.toHaveText(beforeNext);
    }
    await expectAccessible(page);

    await keyboard.press('a');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Attack');
    // The fight is in view, but out of reach: this would undo the Next.
    await keyboard.press('Control+z');
    await keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Ctrl+Z');
    await keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(button(page, 'Close')).toBeVisible();
    await keyboard.press('Escape');
    await expect(button(page, 'Next')).toBeVisible();
    await expect(standing(page)).not.toHaveText(beforeNext);

    await openTab(page, 'Play');
    await figure(page, 'Name').clear();
    await keyboard.type('Anna? Hah');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Anna? Hah');
  });

  test('Play is beside the sheet, under the tabs', async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'light' });
    await openSample(page);
    await expectLeftToRight(figure(page, 'REF'), button(page, 'Take a hit'));
    expect((await page.getByRole('link', { name: 'Fight' }).boundingBox()).y).toBeLessThan(20);
    await figure(page, 'REF').fill('5');
    await expect(figure(page, 'Reaction')).not.toHaveText('8');
    await expectAccessible(page);

    await openTab(page, 'More');
    await page.getByRole('link', { name: /^Table rules/ }).click();
    await expectLeftToRight(page.getByRole('link', { name: /^Log/ }), figure(page, 'Table'));
    await expectAccessible(page);
  });
});

for (const [name, viewport] of Object.entries({
  'a phone': { width: 360, height: 740 },
  'a phone on its side': { width: 740, height: 360 },
})) {
  test(`on ${name}, an NPC’s attack through to the next go is 3 taps`, async ({ page, hand }) => {
    await page.setViewportSize(viewport);
    await startAlley(page);
    await expect(figure(page, 'Acting now')).toHaveText('Nobody');
    await expect(page.locator('.roster')).not.toContainText('Acting now');
    await playToGanger(page);
    await expect(acting(page).first()).toContainText('Medium pistol PF 2 · 12 of 12 rounds +10');

    const taps = await tapsIn(page, async () => {
      await hand.tap(/^Attack/, /^Roll for me/);
      const luck = page.getByRole('heading', { name: 'Spend Luck?' });
      await expect(luck.or(result(page))).toBeVisible();
      if (await luck.isVisible()) await hand.tap(0);
      await expect(result(page)).toContainText('Vesper');
      await hand.find('Next');
    });
    expect(taps).toBeLessThanOrEqual(3);
  });
}

test('whoever acts stays in view, and so does Undo', async ({ page, hand }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./#/new');
  await choose(page, /^Classic FNFF|^The rulebook/);
  await tap(page, 'Sample character');
  await expect(button(page, 'Take a hit')).toBeVisible();
  await openTab(page, 'Fight');
  await tap(page, 'Sample fight');
  for (let go = 0; go < 12; go++) {
    const before = await figure(page, 'Acting now').textContent();
    await hand.tap('Next');
    await expect(figure(page, 'Acting now')).not.toHaveText(before);
    await hand.find(acting(page).first().locator('.ratings'));
  }
  await hand.find('Undo');
});
