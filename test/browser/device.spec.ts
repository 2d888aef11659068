import { devices } from '@playwright/test';
import { expect, expectAccessible, newPhone, test } from './support/phone';

const DEVICE = './#/device';
const { userAgent } = devices['iPhone 15'];

const fact = (page, name) => page.locator('dt', { hasText: name }).locator('+ dd');

test('an iPhone is advised to install before the first character', async ({ browser }) => {
  const page = await newPhone(browser, { userAgent });
  await page.goto('./');
  await expect(page.getByText('Add to Home Screen')).toBeVisible();
  await expectAccessible(page);
});

test("the browser's offer to install becomes a button, good for one tap", async ({ page }) => {
  const install = page.getByRole('button', { name: 'Install', exact: true });
  await page.goto('./');
  await expect(page.getByRole('button', { name: 'Sample character' })).toBeVisible();
  await expect(install).toBeHidden();

  await page.evaluate(() => {
    const prompt = async () => sessionStorage.setItem('prompted', 'yes');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await install.tap();
  await expect(install).toBeHidden();
  expect(await page.evaluate(() => sessionStorage.getItem('prompted'))).toBe('yes');
});

test('storage shows whether the browser agreed to protect it', async ({ page }) => {
  const protect = page.getByRole('button', { name: 'Protect my data' });
  await page.goto(DEVICE);
  await expect(fact(page, 'Space used')).toHaveText(/^\d+\.\d MB$/);
  await protect.tap();
  await expect(page.getByText('The browser said no.')).toBeVisible();
  await expect(fact(page, 'Protected')).toHaveText('No');

  const devTools = await page.context().newCDPSession(page);
  const { targetInfo } = await devTools.send('Target.getTargetInfo');
  await devTools.send('Browser.grantPermissions', {
    permissions: ['durableStorage'],
    browserContextId: targetInfo.browserContextId,
  });
  await protect.tap();
  await expect(fact(page, 'Protected')).toHaveText('Yes');
  await expect(protect).toBeHidden();
});

for (const colorScheme of ['dark', 'light'] as const) {
  test(`the device screen is accessible on a narrow ${colorScheme} phone`, async ({ browser }) => {
    const page = await newPhone(browser, { colorScheme, viewport: { width: 320, height: 640 } });
    await page.goto(DEVICE);
    await expect(fact(page, 'Offline')).toHaveText('Ready');
    await expectAccessible(page);
  });
}
