// The first start after an update, on the frozen database of format 1.
import { readFileSync } from 'node:fs';
import { buildDatabase, dumpDatabase } from '../support/stored';
import { expect, persistentPhone, startServer, test } from './support/phone';
import { button, figure, tap } from './support/taps';

const FROZEN = JSON.parse(readFileSync('test/fixtures/database/version-1.json', 'utf8'));
/** On the app's origin, with none of its code. */
const NO_APP = 'icon-192.png';

async function withFormat1(page, base = './') {
  await page.goto(base + NO_APP);
  await page.evaluate(buildDatabase, FROZEN);
}

async function expectUntouched(page, base = './') {
  await page.goto(base + NO_APP);
  expect(await page.evaluate(dumpDatabase)).toEqual(FROZEN);
}

async function expectUpgraded(page) {
  await expect(figure(page, 'Wound penalty')).toHaveText('−2');
  await tap(page, /^Undo/);
  await expect(figure(page, 'Wound penalty')).toHaveText('0');
}

test('it waits for an old tab to let go, and then upgrades', async ({ page, context }) => {
  await withFormat1(page);
  await page.evaluate(async () => {
    const opening = indexedDB.open('firefight');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    window.held = opening.result;
    window.asked = new Promise((resolve) => window.held.addEventListener('versionchange', resolve));
  });
  const updated = await context.newPage();
  await updated.goto('./');
  await page.evaluate(() => window.asked.then(() => {}));
  await expect(updated.getByRole('alert')).toContainText('another tab');
  await expect(button(updated, 'Sample character')).toBeHidden();

  await page.evaluate(() => window.held.close());
  await expectUpgraded(updated);
  await expect(updated.getByRole('alert')).toBeHidden();
});

test('a browser that is killed halfway has lost nothing', async () => {
  const { url } = await startServer();
  const phone = await persistentPhone();
  const page = await phone.open();
  await withFormat1(page, url);
  // After the last write, the transaction is kept from ever finishing.
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      const stall = () => {
        window.isHalfway = true;
        this.count().addEventListener('success', stall);
      };
      const request = put.apply(this, given);
      if (this.name === 'reversals') request.addEventListener('success', stall);
      return request;
    };
  });
  await page.goto(url);
  await page.waitForFunction(() => window.isHalfway);
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = page.context().waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;

  const again = await phone.open();
  await expectUntouched(again, url);
  await again.goto(url);
  await expectUpgraded(again);
});

test('with storage full it changes nothing, and Retry upgrades', async ({ page, context }) => {
  await withFormat1(page);
  const updated = await context.newPage();
  await updated.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (this.name === 'steps' && !window.hasRoom)
        throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, given);
    };
  });
  await updated.goto('./');
  await expect(updated.getByRole('alert')).toContainText('storage is full');
  await expectUntouched(page);

  await updated.evaluate(() => Object.assign(window, { hasRoom: true }) && undefined);
  await tap(updated, 'Retry');
  await expectUpgraded(updated);
});
