// What a fight costs a player on a small phone: so many taps, and never a scroll.
import type { Page } from '@playwright/test';
import { Hand } from './support/hand';
import { expect, expectAccessible, newPhone, test } from './support/phone';
import {
  button,
  choose,
  figure,
  openSample,
  openTab,
  result,
  sitDown,
  tap,
  tapsIn,
} from './support/taps';

test.use({ viewport: { width: 360, height: 740 } });

async function expectOneScreen(page: Page) {
  const hand = new Hand(page);
  await hand.find('Take a hit');
  await hand.find('All actions');
  const overflow = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  expect(overflow, 'pixels of scroll').toBe(0);
}

test('the everyday things keep to their taps', async ({ page, hand }) => {
  await sitDown(page, 'FNFF the Third');
  const taps = (...targets: Parameters<Hand['tap']>) => tapsIn(page, () => hand.tap(...targets));
  await hand.tap(/^SMG/, page.getByRole('radio', { name: /^Medium/ }), 5);
  await expect(figure(page, 'Rounds left')).toHaveText('29 of 30 rounds');

  // REF 9, Submachinegun 4 and range −10.
  expect(await taps('Attack', 7)).toBe(2);
  await expect(result(page)).toContainText('10 after range');
  expect(await taps('Attack', 'Roll for me')).toBe(2);
  await expect(figure(page, 'Rounds left')).toHaveText('27 of 30 rounds');

  expect(await taps('Athletics +13', 6)).toBe(2);
  await expect(result(page)).toContainText('Athletics: 19');

  // PF, location, d6, Luck and the save.
  expect(await taps('Take a hit', 4, 3, 4, 2, 1)).toBe(6);
  await expect(result(page)).toContainText('2 boxes (torso). Conscious');
  await expect(page.getByRole('img', { name: /torso 2 \(hurt\)/ })).toBeVisible();

  expect(await taps('Box 5')).toBe(1);
  await expect(figure(page, 'Wound penalty')).toHaveText('−5');
  expect(await taps('Undo')).toBe(1);
  await expect(figure(page, 'Wound penalty')).toHaveText('−2');
});

for (const { rules, order = [], hit } of [
  { rules: 'FNFF the Third', hit: [4, 3, 4, 2, 10] },
  { rules: 'Classic FNFF', hit: [7, 15, 0, 7, 2, 6] },
  { rules: 'Quick Damage Classes', hit: [9, 12, 0, 4] },
  { rules: 'TranzFuzion', hit: ['131–145', 7] },
  { rules: 'Descriptive wounds', order: ['Initiative pool'], hit: [3, 14, 13] },
]) {
  test(`${rules}: Play is one screen, unhurt and wounded`, async ({ page, hand }) => {
    await sitDown(page, rules, ...order);
    await expectOneScreen(page);
    await hand.tap('Take a hit', ...hit);
    await hand.find(result(page));
    await expectOneScreen(page);
    await expectAccessible(page);
  });
}

test('at a live table a hit asks only for the player’s own dice', async ({ page, browser }) => {
  await page.goto('./#/fight');
  await tap(page, 'New encounter', 'Add combatants', /^\+ Ganger/, /^Done \d/, 'Start');
  await tap(page, 'Roll for NPCs', 'Share', 'Go live');
  await expect(figure(page, 'Connection')).toHaveText(/^Live/);
  const link = await figure(page, 'Link').inputValue();
  await tap(page, 'Close');

  const phone = await newPhone(browser);
  const hand = new Hand(phone);
  await openSample(phone);
  await phone.goto(link);
  await hand.tap('Join');
  await phone.getByRole('region', { name: 'Whose go' }).waitFor();
  await openTab(phone, 'Play');
  await hand.tap('Roll initiative', 10);
  await expect(phone.getByRole('heading', { name: 'Your go' })).toBeVisible();
  await expectOneScreen(phone);
  await hand.tap('All actions');
  await expect(button(phone, 'Long action')).toBeVisible();
  for (const name of ['Hold', 'Act']) await expect(button(phone, name)).toHaveCount(1);
  await openTab(phone, 'Sheet');
  await hand.find(phone.getByRole('heading', { name: 'Your go' }));
  await openTab(phone, 'Play');

  const acting = figure(page, 'Acting now');
  while (!/^Ganger/.test(await acting.textContent())) {
    const before = await page.getByRole('main').textContent();
    await tap(page, /^Next/);
    await expect(page.getByRole('main')).not.toHaveText(before);
  }
  await tap(page, /^Attack/);
  await choose(page, /^Point blank/);
  await tap(page, 9);

  // Location, d6, Luck and the save.
  expect(await tapsIn(phone, () => hand.tap(3, 4, 0, 1))).toBe(4);
  await expect(result(phone)).toContainText('(torso). Conscious');
  await hand.find(result(phone));
  await expect(phone.getByRole('list', { name: 'What happened' })).toBeHidden();
  await expectOneScreen(phone);
  await expectAccessible(phone);
});

test('a keyboard enters dice, and the browser’s Back takes back one', async ({ page }) => {
  await sitDown(page, 'Classic FNFF');
  const asked = page.locator('.request h2');
  await tap(page, 'Attack');
  await expect(asked).toHaveText('Attack');
  for (const [key, next] of [
    ['0', /^Critical/],
    ['2', /^Location/],
    ['3', /^Damage/],
  ] as const) {
    await page.keyboard.press(key);
    await expect(asked).toHaveText(next);
  }
  await page.goBack();
  await expect(asked).toHaveText(/^Location/);
  await tap(page, 'Back');
  await expect(asked).toHaveText(/^Critical/);
  await tap(page, 2, 1);
  await expect(asked).toHaveText(/^Damage/);
  await page.keyboard.type('12');
  await expect(result(page)).toContainText(/head.*12/i);
  await expect(page).toHaveURL(/#\/play$/);

  await tap(page, /^Awareness/, 'Difficulty');
  await page.keyboard.press('Enter');
  await expect(result(page)).toContainText('Awareness:');
});
