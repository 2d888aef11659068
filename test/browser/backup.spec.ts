import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, newPhone, test } from './support/phone';

async function withSample(page) {
  await page.goto('./');
  await page.getByRole('button', { name: 'Sample character' }).click();
  await page.getByRole('button', { name: 'Box 3', exact: true }).click();
  await expect(page.getByLabel('Wound penalty', { exact: true })).toHaveText('−3');
}

async function download(page) {
  await page.goto('./#/backup');
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download backup' }).click();
  return readFile(await (await saved).path(), 'utf8');
}

async function choose(page, text: string) {
  await page.goto('./#/backup');
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByLabel('Backup file').setInputFiles(file);
}

async function restore(page) {
  await page.getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('The backup is restored.')).toBeVisible();
}

test('a backup restores on an empty phone, as one undo', async ({ page, browser }) => {
  await withSample(page);
  const text = await download(page);
  await expect(page.getByText('Last backup less than a day ago')).toBeVisible();
  await expectAccessible(page);

  const other = await newPhone(browser);
  await other.goto('./#/backup');
  await other.getByLabel('Or paste its text').fill(text);
  await other.getByRole('button', { name: 'Read text' }).click();
  await expect(other.getByText('New here: 1 character, 1 table, 2 log entries.')).toBeVisible();
  await restore(other);
  await other.goto('./#/log');
  await expect(other.getByText('Created Vesper')).toBeVisible();
  await other.goto('./#/play');
  await expect(other.getByLabel('Wound penalty', { exact: true })).toHaveText('−3');
  await other.goto('./#/backup');
  await other.getByRole('button', { name: 'Undo' }).click();
  await expect(other.getByRole('button', { name: 'Redo' })).toBeEnabled();
  await other.goto('./#/play');
  await expect(other.getByRole('button', { name: 'Sample character' })).toBeVisible();
});

test('newer data is replaced only on request, and a cut file changes nothing', async ({ page }) => {
  await withSample(page);
  const text = await download(page);
  await page.goto('./#/play');
  await page.getByRole('button', { name: 'Box 5', exact: true }).click();
  await expect(page.getByLabel('Wound penalty', { exact: true })).toHaveText('−5');

  await choose(page, text.slice(0, -90));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await choose(page, text);
  await expect(page.getByText('this phone’s is newer')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Restore' })).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Replace' }).check();
  await restore(page);
  await page.goto('./#/play');
  await expect(page.getByLabel('Wound penalty', { exact: true })).toHaveText('−3');
});

test('the share sheet gets a text file', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      window.shared = { name: file.name, type: file.type, text: await file.text() };
    };
  });
  await withSample(page);
  await page.goto('./#/backup');
  await page.getByRole('button', { name: 'Share backup' }).click();
  await expect(page.getByText('Last backup less than a day ago')).toBeVisible();
  expect(await page.evaluate(() => window.shared)).toEqual({
    name: expect.stringMatching(/^firefight-backup-[\d-]{10}\.txt$/),
    type: 'text/plain',
    text: expect.stringContaining('Vesper'),
  });
});

test('a phone that cannot write, and has an unreadable record, still backs up', async ({
  page,
}) => {
  await withSample(page);
  await page.evaluate(async () => {
    const opening = indexedDB.open('firefight');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const writing = opening.result.transaction('characters', 'readwrite');
    writing.objectStore('characters').put({ id: 'rook', kind: 'player', name: 'Rook', sheet: 7 });
    await new Promise((resolve) => writing.addEventListener('complete', resolve));
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const file = JSON.parse(await download(page));
  expect(file.records.characters).toMatchObject([{ name: 'Vesper' }]);
  expect(file.unreadable.characters).toMatchObject([{ name: 'Rook', sheet: 7 }]);
  await expect(page.getByText('could not store the date')).toBeVisible();
  await expect(page.getByText('Rook (character)')).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await page.getByRole('button', { name: 'Discard' }).click();
  await expect(page.getByText('Rook (character)')).toBeHidden();
  await expect(page.getByRole('alert')).toBeHidden();
});
