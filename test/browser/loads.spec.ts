import { expect, expectAccessible, test } from './support/phone';
import { choose, figure, openPart, result, sitDown, tap } from './support/taps';

test('a house load is listed as a spare, renamed, loaded and fired', async ({ page }) => {
  await sitDown(page, 'Classic FNFF');
  await page.goto('./#/table');
  await tap(page, 'Add to the House ammunition');
  await figure(page, 'Name').last().fill('Tungsten');
  await figure(page, 'Soft SP').fill('a third');
  await tap(page, 'Save the chart');
  await expect(page.getByRole('alert')).toContainText('“Soft SP” must be a number');
  await figure(page, 'Soft SP').fill('1/3');
  await tap(page, 'Save the chart');
  await expect(page.getByRole('cell', { name: '1/3' })).toBeVisible();
  await expectAccessible(page);

  await openPart(page, 'Arms');
  await tap(page, /^Heavy pistol .*rounds/);
  await figure(page, 'Spare magazines').selectOption('Tungsten');
  await expect(figure(page, 'Spares: Tungsten')).toHaveValue('1');
  await figure(page, 'Spare magazines').selectOption('Hollow point');
  await expect(figure(page, 'Spares: Hollow point')).toHaveValue('1');
  await expectAccessible(page);

  await page.goto('./#/table');
  await tap(page, 'Edit the House ammunition');
  await figure(page, 'Name').last().fill('Wolfram');
  await tap(page, 'Save the chart');
  await expect(page.getByRole('cell', { name: 'Wolfram' })).toBeVisible();

  await page.goto('./#/play');
  await tap(page, 'Reload 2 spares');
  await choose(page, /^Wolfram/);
  await tap(page, 'Reload', 'Attack', 5, 3, 12);
  await expect(result(page)).toContainText('Hit Wolfram: torso 12');
});
