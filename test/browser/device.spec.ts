import { devices } from '@playwright/test';
import { backupAge } from '../../src/ui/backup/age';
import { expect, expectAccessible, newPhone, test } from './support/phone';
import { button, openSample, tap } from './support/taps';

const DEVICE = './#/device';
const { userAgent } = devices['iPhone 15'];

const fact = (page, name) => page.locator('dt', { hasText: name }).locator('+ dd');

test('an iPhone is advised to install before the first character', async ({ browser }) => {
  const page = await newPhone(browser, { userAgent });
  await page.goto('./');
  await expect(page.getByText('Add to Home Screen')).toBeVisible();
  await expectAccessible(page);
});

test('an installed iPhone shares its backup, and does not count on a download', async ({
  browser,
}) => {
  const page = await newPhone(browser, { userAgent });
  await page.addInitScript(() => {
    Object.assign(navigator, { standalone: true, canShare: () => true, share: async () => {} });
  });
  await openSample(page);
  await page.goto('./#/backup');
  await expect(button(page, 'Share backup')).toHaveClass(/primary/);
  await tap(page, 'Download backup');
  await expect(page.getByRole('alert')).toContainText('a download may save nothing');
  await page.reload();
  await expect(page.getByText(backupAge(undefined))).toBeVisible();

  await tap(page, 'Share backup');
  await expect(page.getByText(backupAge(Date.now()))).toBeVisible();
});

const OLD_BROWSERS = {
  'no lookbehind': () => {
    window.RegExp = new Proxy(RegExp, {
      construct(Native, [source, flags]) {
        if (source === '(?<=a)b') throw new SyntaxError('Invalid group specifier name');
        return new Native(source, flags);
      },
    });
  },
  'no :has': () => {
    CSS.supports = (condition) => !condition.includes(':has');
  },
};

for (const [lack, age] of Object.entries(OLD_BROWSERS)) {
  test(`a browser with ${lack} is told that it is too old`, async ({ page }) => {
    await page.addInitScript(age);
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText('too old for Firefight');
    await expect(page.getByRole('main')).toHaveCount(0);
  });
}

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
  await protect.click();
  await expect(page.getByText('The browser said no.')).toBeVisible();
  await expect(fact(page, 'Protected')).toHaveText('No');

  const devTools = await page.context().newCDPSession(page);
  const { targetInfo } = await devTools.send('Target.getTargetInfo');
  await devTools.send('Browser.grantPermissions', {
    permissions: ['durableStorage'],
    browserContextId: targetInfo.browserContextId,
  });
  await protect.click();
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
