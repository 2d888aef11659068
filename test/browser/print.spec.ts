import { expect, expectAccessible, newPhone, test } from './support/phone';
import { addSkill, figure, openPart, sitDown, tap } from './support/taps';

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

test('a full sheet fits one page under Classic FNFF, with all of its gear', async ({ page }) => {
  await sitDown(page, 'Classic FNFF');
  await openPart(page, 'Gear');
  await tap(page, 'Phone');
  await figure(page, 'About it').fill(`${'Spare clip, '.repeat(80)}Lucky coin`);
  await openPart(page, 'Notes');
  await figure(page, 'Notes').fill('Grew up on the docks. '.repeat(200));
  await tap(page, 'Print or export');
  await expect(page.getByRole('article')).toContainText(/Lucky coin.*Grew up/);
  expect([await pagesOf(page, 'A4'), await pagesOf(page, 'Letter')]).toEqual([1, 1]);
});

test('paper gives REF as Classic FNFF plays it, with the EV of layers', async ({ page }) => {
  await sitDown(page, 'Classic FNFF');
  await openPart(page, 'Arms');
  await page.locator('summary', { hasText: /armour/i }).click();
  await tap(page, '+ Light vest', 'Print or export');
  await expect(page.getByRole('article')).toContainText(/REF\s*8 \(9\)/);
});

test('a channeller’s paper has the repertoire and the traits', async ({ page }) => {
  await sitDown(page, 'Quick Damage Classes');
  await openPart(page, 'Perks');
  await page.getByLabel('This character channels').check();
  await figure(page, 'Bonded').check();
  await figure(page, 'Bonded note').fill('to Ilse');
  await addSkill(page, 'Weaves');
  await page.getByLabel('A Lore, with a repertoire').check();
  await page.getByLabel('Repertoire, one to a line').fill('Light\nShield');
  await tap(page, 'Print or export');
  await expect(page.getByRole('article')).toContainText('Repertoire · WeavesLight · Shield');
  await expect(page.getByRole('article')).toContainText('Bonded: to Ilse');
  expect([await pagesOf(page, 'A4'), await pagesOf(page, 'Letter')]).toEqual([1, 1]);
});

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
