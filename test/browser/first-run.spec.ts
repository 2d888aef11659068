import { devices } from '@playwright/test';
import { DAMAGE_RULES, DAMAGE_RULES_IDS, GAMES } from '../../src/rules/registry';
import { expect, expectAccessible, newPhone, offlineReady, test } from './support/phone';
import { button, choose, figure, tap } from './support/taps';

const viewport = { width: 360, height: 740 };
const link = (page, name) => page.getByRole('link', { name });
const header = (page) => page.locator('header');
const pixelsToScroll = (page) =>
  page.evaluate(() => document.documentElement.scrollHeight - innerHeight);

test.use({ viewport });

test('it fits a small phone, also with Fuzion’s damage systems open', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('radio', { name: 'FNFF the Third' })).toBeChecked();
  await expect(page.getByText('Free and unofficial')).toBeVisible();
  await choose(page, /^Fuzion/);
  await expect(page.getByRole('radio', { name: 'Quick Damage Classes' })).toBeChecked();
  expect(await pixelsToScroll(page)).toBe(0);
  await expectAccessible(page);
});

test('it fits with an iPhone’s install hint', async ({ browser }) => {
  const page = await newPhone(browser, { viewport, userAgent: devices['iPhone 15'].userAgent });
  await page.goto('./');
  await expect(page.getByText('Add to Home Screen')).toBeVisible();
  expect(await pixelsToScroll(page)).toBe(0);
});

for (const id of DAMAGE_RULES_IDS) {
  const { name } = DAMAGE_RULES[id];
  test(`a character can start under ${name}`, async ({ page }) => {
    const game = GAMES.find(({ damage }) => damage.includes(id));
    await page.goto('./');
    await choose(page, new RegExp(`^${game.name}`));
    await choose(page, name);
    await tap(page, 'Sample character');
    await expect(header(page)).toContainText(name);
    await expect(button(page, 'Take a hit')).toBeVisible();
  });
}

test.describe('at a table that plays the rulebook', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto('./');
    await choose(page, 'The rulebook');
  });

  test('a referee’s encounter does', async ({ page, hand }) => {
    await hand.tap(link(page, 'Referee'), 'New encounter');
    await expect(figure(page, 'Encounter')).toBeVisible();
    await expect(header(page)).toContainText('Classic FNFF');
  });

  test('an imported character does', async ({ page, hand }) => {
    await hand.tap(link(page, 'Import'));
    await figure(page, 'Import file').setInputFiles('test/fixtures/import/datafort-character.json');
    await tap(page, 'Add');
    await expect(header(page)).toContainText('Classic FNFF');
  });

  test('the calculator does', async ({ page, hand }) => {
    await hand.tap(link(page, 'calculator'));
    await expect(header(page)).toContainText('Classic FNFF');
  });
});

test('a face that comes late holds up nothing and moves nothing', async ({ browser }) => {
  const page = await newPhone(browser, { viewport, serviceWorkers: 'block' });
  const asked = new Promise((resolve) => page.route('**/*.woff2', resolve));
  await page.goto('./', { waitUntil: 'domcontentloaded' });
  await expect(button(page, 'New character')).toBeVisible();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const before = await link(page, 'Referee').boundingBox();
  await (await asked).continue();
  await page.waitForLoadState('networkidle');
  expect(await link(page, 'Referee').boundingBox()).toEqual(before);
});

test('the face and the mark are there offline', async ({ page, context }) => {
  await page.goto('./');
  await offlineReady(page);
  await context.setOffline(true);
  await page.reload();
  await expect(header(page).locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  const faces = () => page.evaluate(() => [...document.fonts].map(({ status }) => status));
  await expect.poll(faces).toEqual(['loaded']);
});
