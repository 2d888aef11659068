import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from './support/phone';
import { button, choose, figure, openSample, openTab, tap } from './support/taps';

test.use({ viewport: { width: 360, height: 740 } });

test('NPCs are made in a tap, and templates are found by their numbers', async ({ page }) => {
  await openSample(page);
  await openTab(page, 'Fight');
  await tap(page, 'New encounter', 'Add combatants', 'Raise How many');
  for (const name of ['Make Civilian', '+ Ganger × 2']) {
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(page);
  await choose(page, 'Elite');
  await tap(page, 'Make Cop');

  await figure(page, 'Search templates').fill('rifle');
  // REF 9 and Rifle 7, less the hard suit's EV of 2.
  await expect(page.locator('.templates li')).toHaveText([/Trooper.*Assault rifle \+14/]);
  await tap(page, 'Done 2 combatants so far');
  await expect(page.locator('.seat')).toHaveText([/Cop 1.*Assault rifle/, /Cop 2.*Assault rifle/]);
});

test('a column is matched by hand, and the armoury goes out as CSV', async ({ page }) => {
  await page.goto('./#/import');
  await figure(page, 'Or paste its text').fill('Name\tType\tDamage\tReach\n=Finch\tP\t1d6+2\t40');
  await tap(page, 'Read text');
  await expect(page.getByText('Columns that are not read: Reach.')).toBeVisible();
  await expectAccessible(page);
  await figure(page, 'Reach').selectOption({ label: 'Range' });
  await expect(page.getByText('=Finch: 1d6+2 · Handgun · 40 m')).toBeVisible();
  await tap(page, 'Add');

  const download = page.waitForEvent('download');
  await tap(page, 'Export as CSV');
  const csv = await readFile(await (await download).path(), 'utf8');
  expect(csv).toContain(`"'=Finch",Gun,Handgun,1d6+2,,0,40,1,0`);
});
