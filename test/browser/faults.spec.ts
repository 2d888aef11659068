// What can go wrong with a phone in mid-fight.
import { expect, persistentPhone, startServer, test } from './support/phone';
import { button, figure, openPart, openSample, openTab, result, tap } from './support/taps';

/** Runs `work` on the app's database, in the page, without the app. */
function inDatabase(page, store, work) {
  return page.evaluate(
    ([name, source]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('firefight');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(name, 'readwrite');
          const request = source.put
            ? transaction.objectStore(name).put(source.put)
            : transaction.objectStore(name).getAll();
          transaction.oncomplete = () => {
            opening.result.close();
            resolve(request.result);
          };
          transaction.onerror = () => reject(transaction.error);
        };
      }),
    [store, work],
  );
}
const storedIn = (page, store) => inDatabase(page, store, {});
const writeTo = (page, store, put) => inDatabase(page, store, { put });

/** Makes the last write of each commit fail, after the others have gone through. */
async function breakWrites(page, errorName) {
  const mend = await page.evaluateHandle((name) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (this.name === 'steps') throw new DOMException('Failed', name);
      return put.apply(this, given);
    };
    return () => Object.assign(IDBObjectStore.prototype, { put });
  }, errorName);
  return () => mend.evaluate((undoBreak) => void undoBreak());
}

/** Kills this page's browser with no chance to tidy up, as a phone does. */
async function killerOf(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const { id } = processInfo.find(({ type }) => type === 'browser');
  return async () => {
    const closed = page.context().waitForEvent('close');
    // Playwright starts the browser as the leader of a process group of its own.
    process.kill(-id, 'SIGKILL');
    await closed;
  };
}

async function expectBackupToWork(page) {
  await page.goto('./#/backup');
  const downloading = page.waitForEvent('download');
  await tap(page, /^(Download|Save)/);
  const chunks = await (await (await downloading).createReadStream()).toArray();
  expect(Buffer.concat(chunks).toString()).toContain('Vesper');
}

test('a killed browser loses no tap that was shown, and half applies none', async () => {
  const server = await startServer();
  const phone = await persistentPhone();
  let page = await phone.open();
  await openSample(page, server.url);
  await tap(page, 'Roll initiative', 4, 'Attack', 5);
  await expect(result(page)).toContainText('after range');

  const kill = await killerOf(page);
  // The second shot is in flight when every process of the browser is killed.
  await tap(page, 'Attack');
  await page.locator('.request').getByRole('button', { name: '6' }).dispatchEvent('click');
  await kill();

  page = await phone.open();
  await page.goto(server.url);
  const rounds = await figure(page, 'Rounds left').textContent();
  const shots = 8 - Number(/(\d) of 8/.exec(rounds)[1]);
  expect([1, 2]).toContain(shots);
  await expect(page.locator('.steps .spent')).toHaveCount(shots);
  expect((await storedIn(page, 'log')).filter(({ shot }) => shot)).toHaveLength(shots);
});

for (const [error, words] of [
  ['QuotaExceededError', 'storage is full'],
  ['SecurityError', 'refuses this site storage'],
]) {
  test(`${error}: a clear message, a retry that applies once, and a backup`, async ({
    page,
    hand,
  }) => {
    await openSample(page);
    const mend = await breakWrites(page, error);
    await tap(page, 'Spend Luck');
    await expect(page.getByRole('alert')).toContainText(words);
    await tap(page, 'Retry');
    await expect(page.getByRole('alert')).toContainText(words);
    await expect(figure(page, 'Luck left')).toHaveText('6');
    await expectBackupToWork(page);

    await mend();
    await hand.doubleTap('Retry');
    await openTab(page, 'Play');
    await expect(figure(page, 'Luck left')).toHaveText('5');
    await expect(page.getByRole('alert')).toBeHidden();
  });
}

test('all that storage turned down stays on screen, and one Retry stores it', async ({ page }) => {
  await openSample(page);
  await openPart(page, 'Notes');
  const mend = await breakWrites(page, 'QuotaExceededError');
  await figure(page, 'Notes').fill('Owes Rook a favour');
  await openPart(page, 'Gear');
  await figure(page, 'New item').fill('Rope');
  await tap(page, 'Add');
  await figure(page, 'BODY').press('ArrowUp');
  await figure(page, 'BODY').press('ArrowUp');
  await expect(page.getByRole('alert')).toContainText('4 changes could not be saved');
  await openTab(page, 'Play');
  await openPart(page, 'Notes');
  await expect(figure(page, 'Notes')).toHaveValue('Owes Rook a favour');

  await mend();
  await tap(page, 'Retry');
  await expect(page.getByRole('alert')).toBeHidden();
  const [{ sheet }] = await storedIn(page, 'characters');
  expect(sheet).toMatchObject({
    notes: 'Owes Rook a favour',
    gear: [{}, {}, {}, { name: 'Rope' }],
    stats: { BODY: 9 },
  });
});

test('a connection that only a reload mends loses nothing that was typed', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      if (!window.isLost) return transaction.apply(this, given);
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
  });
  await openSample(page);
  await openPart(page, 'Notes');
  await figure(page, 'Notes').waitFor();
  await page.evaluate(() => {
    window.isLost = true;
  });
  await figure(page, 'Notes').fill('Typed after the loss');
  await expect(page.getByRole('alert')).toContainText('connection to storage was lost');
  await expectBackupToWork(page);
  await openTab(page, 'Sheet');
  await tap(page, 'Retry', 'Reload');
  await expect
    .poll(async () => (await storedIn(page, 'characters').catch(() => []))[0]?.sheet.notes)
    .toBe('Typed after the loss');
  await expect(figure(page, 'Notes')).toHaveValue('Typed after the loss');
});

test('no link is made while a change that would alter it is waiting', async ({ page }) => {
  await page.goto('./#/fights');
  await tap(page, 'Sample fight');
  await page.locator('.roster').getByRole('button', { name: /Boss/ }).click();
  await breakWrites(page, 'QuotaExceededError');
  await tap(page, 'Hide', 'Share');
  await expect(page.getByText('Store or discard the changes that are waiting')).toBeVisible();
  await expect(figure(page, 'Link')).toBeHidden();
});

test('a log that cannot be read stops no other screen', async ({ page }) => {
  await openSample(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.openCursor = () => {
      throw new DOMException('Bad sector', 'UnknownError');
    };
    const { getAll } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = function (...given) {
      return this.name === 'log' ? this.openCursor() : getAll.apply(this, given);
    };
  });
  await page.goto('./#/log');
  await expect(page.getByRole('alert')).toContainText('could not be read');
  await openTab(page, 'Play');
  await tap(page, 'Box 2');
  await expect(figure(page, 'Wound penalty')).toHaveText('−2');
});

test('a lost connection to storage is opened again', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      window.connection = this;
      return transaction.apply(this, given);
    };
  });
  await openSample(page);
  await page.evaluate(() => window.connection.close());
  await tap(page, 'Box 2');
  await expect(figure(page, 'Wound penalty')).toHaveText('−2');
});

test('storage that is refused from the start is said, and the calculator still works', async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('refuses this site storage');
  await page.goto('./#/calc');
  await expect(figure(page, 'To hit')).toHaveText('80%');
});

test('an old tab cannot write over a newer schema', async ({ page, context }) => {
  await openSample(page);
  const newer = await context.newPage();
  await newer.goto('./sw.js');
  const reloaded = page.waitForEvent('load');
  await newer.evaluate(() =>
    new Promise((resolve) =>
      Object.assign(indexedDB.open('firefight', 30), { onsuccess: resolve }),
    ).then(() => true),
  );
  await reloaded;

  await tap(page, 'Box 2');
  await expect(page.getByRole('alert')).toContainText('A newer Firefight');
  expect(await storedIn(page, 'conditions')).toMatchObject([{ state: { wounds: {} } }]);
  expect(await storedIn(page, 'log')).toHaveLength(1);
});

test('a corrupt record is reported, and the rest still open', async ({ page }) => {
  await openSample(page);
  const [vesper] = await storedIn(page, 'characters');
  await writeTo(page, 'characters', {
    ...vesper,
    id: 'broken',
    name: 'Broken',
    sheet: { family: 'cyberpunk' },
  });
  await writeTo(page, 'tables', { id: vesper.tableId, damage: 42 });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('cannot be read');
  await tap(page, 'Box 1');
  await expect(figure(page, 'Wound penalty')).toHaveText('−1');

  await page.goto('./#/characters');
  await expect(button(page, 'Manage Vesper')).toBeVisible();
  await expectBackupToWork(page);
});
