import { expect, expectAccessible, newPhone, test } from './support/phone';

async function pagesOf(page, format: string) {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
}

for (const rules of [
  'FNFF the Third',
  'Classic FNFF',
  'Quick Damage',
  'TranzFuzion',
  'Descriptive',
]) {
  test(`the sample prints on one page under ${rules}`, async ({ page }) => {
    await page.goto('./#/new');
    await page.getByRole('radio', { name: rules }).check();
    await page.getByRole('button', { name: 'Sample character' }).click();
    await expect(page).toHaveURL(/#\/play/);
    await page.goto('./#/print');
    await expect(page.getByRole('article')).toContainText(rules);
    await expectAccessible(page);
    expect([await pagesOf(page, 'A4'), await pagesOf(page, 'Letter')]).toEqual([1, 1]);
  });
}

test('paper shows no wounds, and the file carries them to another phone', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Sample character' }).click();
  await page.getByRole('button', { name: 'Box 3', exact: true }).click();
  await page.getByRole('link', { name: 'Sheet' }).click();
  await page.getByRole('button', { name: 'Print or export' }).click();
  await expect(page.getByRole('article')).toContainText('Wound penalty0');
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download file' }).click();

  const other = await newPhone(browser);
  await other.goto('./#/import');
  await other.getByLabel('Import file').setInputFiles(await (await saved).path());
  await other.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(other.getByLabel('Wound penalty', { exact: true })).toHaveText('−3');
});
