import { readdirSync } from 'node:fs';
import { expect, offlineReady, persistentPhone, startServer, test } from './support/phone';
import { startHost } from './support/release';
import { button } from './support/taps';

const DEVICE = '#/device';

const banner = (page) => page.getByRole('complementary', { name: 'New version' });
const returnToApp = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const expectFirstVersion = (page) =>
  expect(page.locator('html')).not.toHaveAttribute('data-version');
const expectNextVersion = (page) =>
  expect(page.locator('html')).toHaveAttribute('data-version', 'next');

/** The built files that this page cannot fetch. The browser's own cache may not help. */
function missingFiles(page) {
  // The relay's client needs a network anyway, and is fetched when a table first goes live.
  const names = readdirSync('dist/assets').filter((name) => !name.startsWith('mqtt'));
  const files = names.map((name) => `assets/${name}`);
  return page.evaluate(async (paths) => {
    const get = (path) => fetch(path, { cache: 'no-store' }).catch(() => Response.error());
    const responses = await Promise.all(paths.map(get));
    return paths.filter((_, index) => !responses[index].ok);
  }, files);
}

test('Chromium finds the app installable, under a sub-path', async () => {
  const { url } = await startServer({ path: '/games/firefight/' });
  // A private window can install nothing, so this needs a real profile.
  const page = await (await persistentPhone()).open();
  await page.goto(url);
  await offlineReady(page);

  const devTools = await page.context().newCDPSession(page);
  expect(await devTools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { errors, manifest, data } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: url, scope: url });
  expect(manifest.shortcuts.map((shortcut) => shortcut.url)).toEqual(
    ['play', 'fight', 'calc', 'convert'].map((route) => `${url}#/${route}`),
  );

  const { icons } = JSON.parse(data);
  expect(icons.map((icon) => icon.purpose)).toContain('maskable');
  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const { src, sizes } of [...icons, { src: apple, sizes: '180x180' }]) {
    const png = await (await page.request.get(url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
});

for (const path of ['/', '/games/firefight/']) {
  test(`one visit to ${path} is enough to work offline`, async () => {
    const server = await startServer({ path });
    const phone = await persistentPhone();
    const firstVisit = await phone.open();
    await firstVisit.goto(server.url);
    await offlineReady(firstVisit);
    await server.stop();

    expect(await missingFiles(firstVisit)).toEqual([]);
    await firstVisit.goto(server.url + DEVICE);
    await expect(firstVisit.getByText('Ready', { exact: true })).toBeVisible();
    await expect(banner(firstVisit)).toBeHidden();

    const nextDay = await phone.open();
    await nextDay.goto(server.url);
    await expect(button(nextDay, 'Sample character')).toBeVisible();
    const shared = await nextDay.goto(`${server.url}?title=Fight&text=hello&url=`);
    expect(shared.ok()).toBe(true);
  });
}

test('an update waits to be asked for, even in the first visit', async ({ page }) => {
  const host = await startHost();
  await page.goto(host.url);
  await offlineReady(page);
  host.publish();
  await returnToApp(page);

  await button(page, 'Later').click();
  await expect(banner(page)).toBeHidden();
  await expectFirstVersion(page);

  await page.goto(host.url + DEVICE);
  await button(page, 'Update now').click();
  await expectNextVersion(page);
  await expect(button(page, 'Check for update')).toBeVisible();
  await expect(banner(page)).toBeHidden();
});

test('an update leaves another tab working on the old version', async ({ page, context }) => {
  const host = await startHost();
  const fighting = await context.newPage();
  await fighting.goto(host.url);
  await offlineReady(fighting);
  host.publish();

  // The browser looks for an update by itself, some seconds after a page opens.
  await page.goto(host.url);
  await expect(banner(page)).toBeVisible({ timeout: 30_000 });
  await host.stop();
  await button(page, 'Update').click();
  await expectNextVersion(page);

  await expectFirstVersion(fighting);
  expect(await missingFiles(fighting)).toEqual([]);
  await button(fighting, 'Update').click();
  await expectNextVersion(fighting);
});

test('checking for an update says what it found', async ({ page }) => {
  const host = await startHost();
  await page.goto(host.url + DEVICE);
  await button(page, 'Check for update').click();
  await expect(page.getByText('This is the newest version.')).toBeVisible();

  await host.stop();
  await button(page, 'Check for update').click();
  await expect(page.getByText('Could not check.')).toBeVisible();
});

test('a first visit that is cut short says the app is not saved', async ({ page }) => {
  const host = await startHost();
  host.lose('icon-192.png');
  await page.goto(host.url + DEVICE);
  await expect(page.getByText('Not saved')).toBeVisible();
});
