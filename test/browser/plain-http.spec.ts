import { expect, expectAccessible, LAN_HOST, ON_LAN, startServer, test } from './support/phone';

test.use({ launchOptions: ON_LAN });

test('over plain http the app works, and says what is missing', async ({ page }) => {
  const url = (await startServer()).url.replace('127.0.0.1', LAN_HOST);
  await page.goto(url);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await page.getByRole('button', { name: 'Sample character' }).tap();
  await page.getByRole('button', { name: 'Box 3' }).tap();
  await expect(page.getByLabel('Wound penalty')).toHaveText(/^−3/);

  await page.goto(`${url}#/device`);
  await expect(page.getByRole('heading', { name: 'This address is plain http' })).toBeVisible();
  await expect(page.getByText('Not available here')).toBeVisible();
  await expectAccessible(page);
});
